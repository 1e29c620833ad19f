"""The routes under /api, and the two that let the host in and say that the server is up."""

from paleolithic.web.api import host, invitations, live, playing, seats, tables

routers = [
    playing.router,
    tables.router,
    live.router,
    seats.router,
    invitations.router,
    host.router,
]
