"""The web application, put together."""

from __future__ import annotations

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from paleolithic.web import art_page, assets, guide, handouts, museum, printing
from paleolithic.web.language import LanguageMiddleware

ROUTERS = [
    art_page.router,
    assets.router,
    guide.router,
    handouts.router,
    museum.router,
    printing.router,
]


def create_app() -> FastAPI:
    app = FastAPI(title="Paleolithic", docs_url=None, redoc_url=None)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", assets.Static())
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=6)
    app.add_middleware(LanguageMiddleware)
    return app
