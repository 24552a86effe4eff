import ast
import subprocess
import sys

from tests.helpers import ROOT

LAYERS = ["stats", "dataset", "importers", "standings", "render", "scaffold", "api", "plugin", "cli"]
PACKAGE = ROOT / "leaderboard"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def modules():
    paths = [path for path in PACKAGE.rglob("*.py") if path.parent != PACKAGE or "__" not in path.name]
    return [(path.relative_to(PACKAGE).parts[0].removesuffix(".py"), path) for path in paths]


def test_imports_run_one_way():
    assert {layer for layer, _ in modules()} == set(LAYERS)
    for layer, path in modules():
        used = {name[1] for name in imports(path) if name[0] == "leaderboard"}
        assert used <= set(LAYERS[: LAYERS.index(layer) + 1]), path


def test_only_the_plugin_knows_mkdocs():
    knowing = {
        layer for layer, path in modules() for name in imports(path) if name[0] in ("mkdocs", "material")
    }
    assert knowing == {"plugin"}


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "leaderboard", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"pandas", "altair", "numpy", "vl_convert"}
