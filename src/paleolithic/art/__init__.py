"""The drawings, the island, and a position as a picture: for pages, print and notebooks."""

from paleolithic.art.sheet import drawing_names, sprite

__all__ = ["drawing_names", "sprite"]
