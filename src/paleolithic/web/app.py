"""The web application, put together."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from paleolithic.tables import Database, HostKey, Tables
from paleolithic.web import (
    api,
    art_page,
    assets,
    editor,
    editor_api,
    editor_balance,
    guide,
    handouts,
    home,
    lobby,
    museum,
    printing,
    pupils,
    replay,
    table_page,
    teach,
    tutorial,
)
from paleolithic.web.access import Services
from paleolithic.web.api.playing import StepShortcut
from paleolithic.web.language import LanguageMiddleware
from paleolithic.web.limits import Limits
from paleolithic.web.options import Options
from paleolithic.web.problems import answer_errors
from paleolithic.web.security import Guard
from paleolithic.web.sharing import Sharing

ROUTERS = [
    *api.routers,
    art_page.router,
    assets.router,
    editor.router,
    editor_api.router,
    editor_balance.router,
    guide.router,
    handouts.router,
    home.router,
    lobby.router,
    museum.router,
    printing.router,
    pupils.router,
    replay.router,
    table_page.router,
    teach.router,
    tutorial.router,
]


def create_app(
    database: Database,
    host_key: HostKey,
    options: Options | None = None,
    sharing: Sharing | None = None,
) -> FastAPI:
    """The database must be prepared. The application closes it when it stops."""
    options = options or Options()
    app = FastAPI(
        title="Paleolithic",
        version="1",
        docs_url=None,
        redoc_url=None,
        lifespan=_life,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.services = Services(
        Tables(database), host_key, options, sharing or Sharing(), Limits()
    )
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", assets.Static())
    answer_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=6)
    app.add_middleware(StepShortcut)
    app.add_middleware(Guard, options=options)
    app.add_middleware(LanguageMiddleware)
    return app


@asynccontextmanager
async def _life(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    services.tables.start()
    sharing = asyncio.create_task(services.sharing.keep_up())
    try:
        yield
    finally:
        sharing.cancel()
        with suppress(asyncio.CancelledError):
            await sharing
        await services.tables.stop()
        services.tables.database.close()
