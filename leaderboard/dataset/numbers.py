"""Numbers as people type them: either decimal mark, thousands separators, signs and units."""

import re
from collections.abc import Iterable
from decimal import Decimal

from leaderboard.dataset.problems import BadValue, quoted

_SPACED = re.compile(r"[+-]?\d{1,3}(?:[ '’_]\d{3})+(?:[.,]\d*)?", re.ASCII)
_BY_MARK = {
    ".": re.compile(
        r"[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d{1,3})?", re.ASCII
    ),
    ",": re.compile(
        r"[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?|,\d+)(?:[eE][+-]?\d{1,3})?", re.ASCII
    ),
}
_LONGEST = 60


def readings(text: str, unit: str = "") -> dict[str, Decimal]:
    """The value of the text under each decimal mark that can read it. `1,405` has two."""
    bare = text.replace("−", "-").strip(unit + " ")
    if len(bare) > _LONGEST:
        return {}
    if _SPACED.fullmatch(bare):
        bare = re.sub(r"[ '’_]", "", bare)
    return {
        mark: Decimal(bare.replace("," if mark == "." else ".", "").replace(",", "."))
        for mark, pattern in _BY_MARK.items()
        if pattern.fullmatch(bare)
    }


def decimal_marks(texts: Iterable[str]) -> set[str]:
    """The marks shown by those texts that can be read in one way only."""
    found = (readings(text, "%$") for text in texts if "." in text or "," in text)
    return {mark for reading in found if len(reading) == 1 for mark in reading}


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text, "%$").values())) > 1


def ambiguity(text: str) -> BadValue:
    small, large = sorted(readings(text, "%$").values())
    return BadValue(
        f"{quoted(text)} could be {large} or {small}, as its mark may separate thousands or decimals",
        f"write {large} or {small}0",
    )
