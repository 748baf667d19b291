"""Imports point one way, and the engine needs nothing that a browser lacks."""

import ast
import sys
from importlib.util import resolve_name

from support import REPO

ALLOWED = {
    "core": set(),
    "games": {"core"},
    "draw": {"core"},
    "play": {"core", "draw", "yaml"},
    "pages": {"core", "play", "markdown_it", "mdit_py_plugins"},
    "check": {"core", "play", "pages", "markdown_it", "pytest"},
    "site": {"core", "draw", "play", "pages", "check", "markdown_it", "jinja2", "markupsafe", "griffe", "platformdirs"},
    "authoring": {"core", "play", "pages", "check", "yaml"},
}


def imports(path):
    package = ".".join(path.relative_to(REPO).parent.parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield resolve_name("." * node.level + (node.module or ""), package)


def test_each_layer_imports_only_what_it_may():
    for layer, allowed in ALLOWED.items():
        for path in (REPO / "rules_engine" / layer).rglob("*.py"):
            used = {name.removeprefix("rules_engine.").split(".")[0] for name in imports(path)}
            extra = {"mkdocs", "click"} if path.name == "mkdocs_adapter.py" else set()
            assert used - set(sys.stdlib_module_names) <= {layer, *allowed, *extra}, path


def test_no_game_imports_another():
    for path in REPO.glob("rules_engine/games/*/*.py"):
        games = {name.split(".")[2] for name in imports(path) if name.startswith("rules_engine.games.")}
        assert games <= {path.parent.name}, path
