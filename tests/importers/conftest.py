import json

import pytest

from tests.importers.support import Board


@pytest.fixture
def board(tmp_path):
    return Board(tmp_path)


@pytest.fixture
def tokenizer(tmp_path):
    """A tokenizer with one token for each word. Its padding and truncation must not be applied."""
    padding = {"strategy": {"Fixed": 50}, "direction": "Right", "pad_to_multiple_of": None}
    file = {
        "version": "1.0",
        "truncation": {"direction": "Right", "max_length": 2, "strategy": "LongestFirst", "stride": 0},
        "padding": padding | {"pad_id": 0, "pad_type_id": 0, "pad_token": "?"},
        "added_tokens": [],
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "model": {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"},
    }
    path = tmp_path / "private-folder" / "tokenizer.json"
    path.parent.mkdir()
    path.write_text(json.dumps(file))
    return path
