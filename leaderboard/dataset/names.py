"""When two spellings are the same name, and which address a name gets."""

import hashlib
import re
import unicodedata
from functools import lru_cache

# Word processors swap the hyphen for its look-alikes.
_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_ID = re.compile(r"[a-z0-9][a-z0-9.-]{0,199}")
# A folder of either name would take the place of its section's own page.
_RESERVED_IDS = {"index.md", "index.html"}


def narrow(text: str) -> str:
    """Plain letters, digits and signs for the full-width ones that East Asian keyboards type."""
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def benchmark_key(name: str) -> str:
    return _SEPARATORS.sub("", narrow(name).casefold())


@lru_cache(maxsize=1 << 16)
def model_key(name: str) -> str:
    """Separators are alike but not absent, and dots and plus signs count. Result names match so too."""
    return _SEPARATORS.sub("-", narrow(name).casefold())


def metric_key(metric: str) -> str:
    return re.sub(r" ?@ ?", "@", narrow(metric).casefold())


def result_name(model: str, variant: str | None) -> str:
    return f"{model} ({variant})" if variant else model


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text)) and text not in _RESERVED_IDS


def slug(name: str) -> str:
    """An id that resembles the name. Different names can share one: see `unique_slug`."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("+", " plus "))
    words = re.sub(r"[^a-z0-9.]+", "-", plain.encode("ascii", "ignore").decode())
    return re.sub(r"\.{2,}", ".", words)[:80].strip(".-") or "x"


def unique_slug(key: str, *, taken: bool = False) -> str:
    """The key itself if it can be an id, else its slug and a digest. Other names never move it."""
    if not taken and is_id(key) and slug(key) == key:
        return key
    # No key holds a double hyphen, so the two forms cannot meet.
    return f"{slug(key)}--{hashlib.sha256(key.encode()).hexdigest()[:10]}"
