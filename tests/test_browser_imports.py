"""What the browser loads needs nothing that it lacks. import-linter can forbid named packages, but not all others."""

import ast
import sys

import pytest
from support import REPO


def packages_imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize(("layer", "needs"), [("core", []), ("games", []), ("draw", []), ("play", ["yaml"])])
def test_a_layer_needs_only_the_standard_library(layer, needs):
    used = {name for path in REPO.glob(f"rules_engine/{layer}/**/*.py") for name in packages_imported_by(path)}
    assert used & sys.stdlib_module_names
    assert sorted(used - sys.stdlib_module_names - {"rules_engine"}) == needs
