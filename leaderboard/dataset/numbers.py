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
_PLAIN = {mark: re.compile(rf"[0-9]{{1,20}}(?:[{mark}][0-9]{{1,20}})?") for mark in _BY_MARK}
_LONGEST = 60


def plain(text: str, mark: str | None) -> float | None:
    """A short cut for digits with at most the file's own decimal mark, as nearly all numbers are."""
    if _PLAIN[mark or "."].fullmatch(text) and (mark or "." not in text):
        return float(text.replace(",", "."))
    return None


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
    marks: set[str] = set()
    for text in texts:
        # One mark that is already known can show nothing new.
        points, commas = text.count("."), text.count(",")
        if points + commas > 1 or (points and "." not in marks) or (commas and "," not in marks):
            found = readings(" ".join(text.split()), "%$")
            if len(found) == 1:
                marks.update(found)
    return marks


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text, "%$").values())) > 1


def ambiguity(text: str) -> BadValue:
    small, large = sorted(readings(text, "%$").values())
    plainly = f"{small:.0f}" if small == int(small) else f"{small}0"
    return BadValue(
        f"{quoted(text)} could be {large} or {small.normalize():f}, "
        "as its mark may separate thousands or decimals",
        f"write {large} or {plainly}",
    )
