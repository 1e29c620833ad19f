"""The tutorial: short lessons, each a fixed game that the page walks a child through."""

from paleolithic.web.tutorial.routes import router

__all__ = ["router"]
