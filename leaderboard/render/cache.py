"""Slow results, kept in the user's cache folder under a digest of everything that shapes them."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar, cast

from platformdirs import user_cache_path

T = TypeVar("T")


def cached(key: object, compute: Callable[[], T]) -> T:
    """`key` and the value must both be plain JSON. A damaged entry, or no cache at all, only costs time."""
    folder = Path(os.environ.get("LEADERBOARD_CACHE") or user_cache_path("token-frontier"))
    name = hashlib.sha256(json.dumps([_makers(), key]).encode()).hexdigest()
    with suppress(OSError):
        checksum, _, content = (folder / name).read_bytes().partition(b"\n")
        if checksum == _checksum(name, content):
            return cast(T, json.loads(content))

    content = json.dumps(compute()).encode()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
            draft.write(_checksum(name, content) + b"\n" + content)
        Path(draft.name).replace(folder / name)
    # Read back from JSON, so that a first build sees exactly what later ones will.
    return cast(T, json.loads(content))


def _checksum(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).hexdigest().encode()


@cache
def _makers() -> str:
    """The code and libraries that draw charts."""
    here = Path(__file__).parent
    code = [
        *sorted((here / "charts").glob("*.py")),
        here / "figures.py",
        here.parent / "stats" / "rounding.py",
    ]
    libraries = " ".join(version(name) for name in ("altair", "vl-convert-python", "numpy"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in code) + libraries.encode()).hexdigest()
