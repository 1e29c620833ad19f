"""`paleolithic serve`."""

from __future__ import annotations


def serve(port: int = 8420, no_browser: bool = False) -> None:
    """Serve the game."""
    import uvicorn

    from paleolithic.web.app import create_app

    uvicorn.run(create_app(), port=port)
