import pytest
from hypothesis import settings

from tests.launch import launch_standings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keep the tests out of the user's cache, and it out of them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEADERBOARD_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def launch():
    return launch_standings()
