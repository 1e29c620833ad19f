"""Print-and-play: any edition as A4 sheets to cut out."""

from paleolithic.web.printing.routes import router

__all__ = ["router"]
