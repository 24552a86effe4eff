"""How Material is set up for a board, so that an upgrade of the package improves every site."""

from typing import Any

from leaderboard.render.site.addresses import ASSETS

STYLESHEET = f"{ASSETS}theme.css"
# Hyphens, brackets and quotes split a name into words; the dot of 1.5B does not.
SEARCH_SEPARATOR = r'[\s\-,:!=\[\]()"/]+|\.(?!\d)'


def _scheme(media: str, icon: str, action: str, scheme: str | None = None) -> dict[str, Any]:
    colours = {"scheme": scheme, "primary": "custom", "accent": "custom"} if scheme else {}
    return {"media": media, "toggle": {"icon": f"material/{icon}", "name": action}, **colours}


SETTINGS: dict[str, tuple[Any, Any]] = {
    # Each is Material's own value, which shows that the site has not chosen one, and then ours.
    "font": ({"text": "Roboto", "code": "Roboto Mono"}, False),
    "favicon": ("assets/images/favicon.png", f"{ASSETS}favicon.svg"),
    "icon": (None, {"logo": "material/stairs"}),
    "features": ([], ["navigation.tabs", "navigation.indexes", "navigation.prune"]),
    "palette": (
        None,
        [
            _scheme("(prefers-color-scheme)", "brightness-auto", "Switch to the light theme"),
            _scheme("(prefers-color-scheme: light)", "brightness-7", "Switch to the dark theme", "default"),
            _scheme("(prefers-color-scheme: dark)", "brightness-4", "Follow the system's theme", "slate"),
        ],
    ),
}


def mended(page: str) -> str:
    """Name the search dialog, and stop the repository link from calling GitHub's API."""
    search = 'data-md-component="search" role="dialog"'
    return page.replace(search, f'{search} aria-label="Search"', 1).replace(
        ' data-md-component="source">', ">"
    )
