"""The site's `sitecustomize`: Python runs it before Pyodide imports asyncio and much else."""

import sys
from types import ModuleType
from typing import Any

UNWANTED = ("ssl", "bz2", "lzma", "compression.zstd")
"""asyncio, shutil and zipfile try these, and do without."""


class Late(ModuleType):
    """Stands for a module until something in it is asked for."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


if sys.platform == "emscripten":
    sys.modules.update(dict.fromkeys(UNWANTED))
    sys.modules["_colorize"] = Late("_colorize")  # Slow to import, and only for tracebacks.
