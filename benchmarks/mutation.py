"""Mutation testing: how many small changes to a game's rules make `rulings check` fail. Needs Linux or macOS."""

import gc
import json
import multiprocessing
import os
import resource
import signal
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from time import process_time
from types import CodeType, FunctionType

import click
from coverage import Coverage
from mutants import LEFT_TO_UNIT_TESTS, Mutant, mutants_of

from rules_engine.check.page_check import check_page
from rules_engine.pages.engines import load_engine
from rules_engine.pages.files import SiteFolder, is_page
from rules_engine.pages.library import Library

TARGET = 0.85
IMPORT = "import"
_REMEMBERING = type(cache(print))


class Trial:
    """One game, with the pages that run each line of its engine."""

    def __init__(self, site: SiteFolder, game_id: str) -> None:
        tracer = Coverage(data_file=None, config_file=False)
        self.library = Library(site, afresh=True)
        self.seconds: dict[str, float] = {}
        with tracer.collect():
            tracer.switch_context(IMPORT)
            self.game = self.library.game(game_id)
            for path in self.library.files():
                if is_page(path) and path.parent.name == game_id:
                    tracer.switch_context(str(path))
                    start = process_time()
                    if self.fails(str(path)):
                        raise click.ClickException(f"{path} fails as it is. Run `rulings check`.")
                    self.seconds[str(path)] = process_time() - start
        mechanisms = self.game.engine.mechanisms if self.game.engine else ()
        files = {Path(module.__file__ or "") for module in mechanisms}
        files |= {
            other for file in files if file.with_name("__init__.py").exists() for other in file.parent.glob("*.py")
        }
        self.files = sorted(file for file in files if file.name not in LEFT_TO_UNIT_TESTS)
        self.ran = {file: tracer.get_data().contexts_by_lineno(str(file)) for file in self.files}
        loaded = {id(vars(module)) for module in sys.modules.values()}
        self.functions = {
            (each.__code__.co_filename, each.__code__.co_firstlineno, each.__name__): each
            for each in gc.get_objects()
            if isinstance(each, FunctionType) and id(each.__globals__) in loaded
        }

    def fails(self, page: str) -> bool:
        """Whether the check finds a problem in a page."""
        # An answer remembered from another page would hide the lines that work it out.
        for module in self.game.engine.mechanisms if self.game.engine else ():
            for part in vars(module).values():
                if isinstance(part, _REMEMBERING):
                    part.cache_clear()
        return bool(check_page(self.game.page(Path(page)), self.game, self.library).problems)

    def catches(self, mutant: Mutant) -> bool:
        """Whether a page fails, crashes or hangs with this change. It is made in a process of its own."""
        ran = {page for line in mutant.statement for page in self.ran[mutant.path].get(line, ())}
        pages = sorted(self.seconds if mutant.function is None or IMPORT in ran else ran, key=self.seconds.__getitem__)
        if not pages:
            return False
        # Outside the child, so that a fault of this script is not counted as a catch.
        swap = None if IMPORT in ran else self._swap_for(mutant)
        if child := os.fork():
            return os.waitpid(child, 0)[1] != 0
        caught = True
        try:
            resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
            # Processor time, so that a busy machine is not taken for a hang.
            signal.setitimer(signal.ITIMER_PROF, 3 + sum(self.seconds[page] for page in pages))
            if swap:
                swap[0].__code__ = swap[1]
            else:
                self._import_again(mutant)
            caught = any(map(self.fails, pages))
        finally:
            os._exit(caught)

    def _swap_for(self, mutant: Mutant) -> tuple[FunctionType, CodeType] | None:
        """The function and its new code, if a swap will do. It is many times quicker than a new import."""
        if mutant.function is None:
            return None
        node, line = mutant.function
        function = self.functions[str(mutant.path), line, node.name.value]
        compiled = compile(mutant.source(node), mutant.path, "exec")
        code = next(each for each in compiled.co_consts if isinstance(each, CodeType))
        return (function, code) if code.co_freevars == function.__code__.co_freevars else None

    def _import_again(self, mutant: Mutant) -> None:
        code, get_code = compile(mutant.source(mutant.module), mutant.path, "exec"), SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda self, name: code if self.path == str(mutant.path) else get_code(self, name)  # type: ignore[method-assign,assignment]
        assert self.game.manifest
        assert self.game.manifest.engine
        self.game.engine = load_engine(self.game.manifest.engine, self.library.site, afresh=True)


_work: tuple[Trial, Sequence[Mutant]]


def _survivor(number: int) -> tuple[int, str | None]:
    trial, mutants = _work
    return number, None if trial.catches(mutants[number]) else mutants[number].change()


def survivors(trial: Trial, mutants: Sequence[Mutant], jobs: int) -> dict[int, str]:
    """The change that each survivor makes, by its place in the list."""
    if not mutants:
        return {}
    first = mutants[0]
    if trial.catches(replace(first, new=first.old)) or trial.catches(replace(first, new=first.old, function=None)):
        raise click.ClickException(f"{first.path} fails with no change made, so no catch could be trusted.")
    # Workers inherit these by forking: an engine cannot be pickled.
    global _work
    _work = trial, mutants
    gc.freeze()
    with multiprocessing.get_context("fork").Pool(jobs) as pool:
        results = pool.imap(_survivor, range(len(mutants)), chunksize=8)
        label = f"{trial.game.id}: {first.path.name}"
        with click.progressbar(
            results, len(mutants), label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as progress:
            return {number: change for number, change in progress if change is not None}


def _share(mutants: Iterable[int], alive: dict[int, str]) -> str:
    caught = [number not in alive for number in mutants]
    return f"{sum(caught):,} of {len(caught):,} ({sum(caught) * 1000 // max(len(caught), 1) / 10}%)"


@click.command()
@click.argument("games", nargs=-1)
@click.option("--module", "modules", multiple=True, help="Only this module of the game, such as `roads`. Repeatable.")
@click.option("--again", is_flag=True, help="In unchanged modules, try only what survived the last run.")
@click.option("--jobs", default=os.cpu_count(), help="How many mutants to try at once.")
def main(games: tuple[str, ...], modules: tuple[str, ...], again: bool, jobs: int) -> None:
    """List the mutants of GAMES, or of all games, that no example catches. Exits with 1 below the target."""
    site = SiteFolder.around(Path.cwd())
    known = Library(site).game_ids if site else []
    if site is None or set(games) - set(known):
        raise click.UsageError(f"Run this in a site folder, and name only its games: {', '.join(known)}.")
    scores, is_met = [], True
    for game_id in games or known:
        trial = Trial(site, game_id)
        files = [file for file in trial.files if not modules or file.stem in modules]
        mutants: list[Mutant] = []
        alive: dict[int, str] = {}
        for file in files:
            own = mutants_of(file)
            memo, text = site.root / ".cache/mutants" / game_id / f"{file.stem}.json", file.read_text(encoding="utf-8")
            last = json.loads(memo.read_text(encoding="utf-8")) if again and memo.exists() else {}
            tried = last["survivors"] if last.get("text") == text else range(len(own))
            found = {tried[place]: change for place, change in survivors(trial, [own[n] for n in tried], jobs).items()}
            memo.parent.mkdir(parents=True, exist_ok=True)
            memo.write_text(json.dumps({"text": text, "survivors": list(found)}), encoding="utf-8")
            for number, change in found.items():
                click.echo(f"{os.path.relpath(file)}:{own[number].line}\n{change}")
                alive[len(mutants) + number] = change
            mutants += own
        sharp = [number for number, mutant in enumerate(mutants) if not mutant.is_blunt]
        scores.append(
            f"{game_id}: caught {_share(range(len(mutants)), alive)}; logic and numbers alone, {_share(sharp, alive)}"
        )
        is_met &= len(alive) <= (1 - TARGET) * len(mutants)
    click.echo("\n".join(scores))
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
