"""Working through a site one game at a time: side by side for speed, and each forgotten once done, for memory."""

import gc
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import TypeVar

from ..pages.files import SiteFolder, entries_of
from ..pages.library import Library
from .checker import Findings, check_game, check_outside_games
from .progress import Progress

T = TypeVar("T")
Work = Callable[[Library, str], T]

_MOST_PROCESSES = 4
_FEWEST_FILES_WORTH_SHARING = 100
_OBJECTS_WORTH_COLLECTING = 300_000


def check_site(library: Library) -> Findings:
    """Check everything, and keep only what is to be reported."""
    return sum(each_game(library, _findings, "games checked"), check_outside_games(library))


def _findings(library: Library, game_id: str) -> Findings:
    return check_game(library, game_id).findings


def each_game(library: Library, work: Work[T], what: str) -> list[T]:
    """The result of some work on each game, in the order of `game_ids`. Both must be able to cross to another process.

    Args:
        library: The site.
        work: What to do with a game.
        what: How the progress lines end.
    """
    site, progress = library.site, Progress(len(library.game_ids), what)
    sizes = {game_id: len(entries_of(site.games / game_id)) for game_id in library.game_ids}
    processes = min(_processes(), len(sizes)) if sum(sizes.values()) >= _FEWEST_FILES_WORTH_SHARING else 1
    results = {}
    # The largest first, so that no process is left with one at the end.
    for game_id, result in _run(site, work, sorted(sizes, key=sizes.__getitem__, reverse=True), processes):
        results[game_id] = result
        progress.advance()
    return [results[game_id] for game_id in library.game_ids]


def _run(site: SiteFolder, work: Work[T], game_ids: list[str], processes: int) -> Iterator[tuple[str, T]]:
    try:
        pool = ProcessPoolExecutor(processes, initializer=_become_worker) if processes > 1 else None
    except (OSError, NotImplementedError):  # Some sandboxes have no semaphores.
        pool = None
    if pool is None:
        yield from (_alone(site, work, game_id) for game_id in game_ids)
        return
    try:
        for task in as_completed([pool.submit(_alone, site, work, game_id) for game_id in game_ids]):
            yield task.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _alone(site: SiteFolder, work: Work[T], game_id: str) -> tuple[str, T]:
    if not gc.isenabled() and gc.get_count()[0] > _OBJECTS_WORTH_COLLECTING:
        gc.collect()
    return game_id, work(Library(site), game_id)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent reports an interrupt, once.
    # All that is made for a game lives until it is done, so garbage is worth looking for only between games.
    gc.freeze()
    gc.disable()


def _processes() -> int:
    if (wanted := os.environ.get("RULINGS_JOBS", "")).isdecimal():
        return int(wanted)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_PROCESSES)
