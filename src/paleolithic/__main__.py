"""`python -m paleolithic`."""

from paleolithic.cli import main

if __name__ == "__main__":
    main()
