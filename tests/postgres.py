"""A real PostgreSQL that lives for one test run, and a fixture that gives each database in turn."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.serving import wait_for

_numbers = itertools.count()


def find_programs():
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = max(found, default=None) or shutil.which("initdb")
    return initdb and Path(initdb).parent


@contextmanager
def throwaway_postgresql():
    """Gives the server's URL. PostgreSQL refuses to run as root, so root runs it as `postgres`."""
    import psycopg

    def answers():
        assert process.poll() is None, "PostgreSQL did not start"
        try:
            psycopg.connect(url).close()
        except psycopg.OperationalError:
            return False
        return True

    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(folder, "postgres")
            options["user"] = "postgres"
        settings = [
            "--auth=trust",
            "--username=game",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run([find_programs() / "initdb", *settings, "data"], check=True, **options)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        url = f"postgresql://game@127.0.0.1:{port}/postgres"
        listening = ["-h", "127.0.0.1", "-p", str(port), "-k", ""]
        process = subprocess.Popen(
            [find_programs() / "postgres", "-D", "data", *listening], **options
        )
        try:
            wait_for(answers)
            yield url
        finally:
            process.send_signal(signal.SIGQUIT)
            process.wait()


@pytest.fixture(scope="session")
def postgresql():
    missing = pytest.fail if os.environ.get("CI") else pytest.skip
    if not find_programs():
        missing("PostgreSQL is not installed")
    try:
        import psycopg  # noqa: F401
    except ImportError:
        missing("the postgresql extra is not installed")
    with throwaway_postgresql() as url:
        yield url


@pytest.fixture
def postgresql_url(postgresql):
    """An empty database."""
    import psycopg

    name = f"games_{next(_numbers)}"
    with psycopg.connect(postgresql, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgresql.rpartition('/')[0]}/{name}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.sqlite3'}"
    return request.getfixturevalue("postgresql_url")
