"""Sharing a numbered series of games among threads."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


def in_batches(
    play: Callable[[range], Result], games: int, size: int, jobs: int | None
) -> Generator[Result]:
    """Play games 0 to `games` - 1, and yield each batch in order. Only a few wait in memory."""
    jobs = jobs or os.cpu_count() or 1
    waiting: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(jobs)
    try:
        for first in range(0, games, size):
            waiting.append(pool.submit(play, range(first, min(first + size, games))))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
