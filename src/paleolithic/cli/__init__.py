"""The `paleolithic` command."""


def main() -> None:
    from paleolithic.cli.app import run

    run()
