"""What differs from one service's web app to another's: its name, its games and their boards."""

import html
from importlib import resources
from pathlib import Path
from string import Template

import msgspec

from flipledger.engine.games import Game, installed_games
from flipledger.service.settings import Settings

STATIC = Path(__file__).with_name("static")


class Site:
    def __init__(self, settings: Settings) -> None:
        # Games that are not on offer are among these, because their matches are still shown.
        found = {game.id: _web_folder(game) for game in installed_games().values()}
        self.game_folders = {game_id: folder for game_id, folder in found.items() if folder}
        template = Template((STATIC / "index.html").read_text(encoding="utf-8"))
        self.page = template.substitute(name=html.escape(settings.site_name))
        facts = {
            "name": settings.site_name,
            "offered": settings.offered_games(),
            "installed": list(found),
            "withModule": list(self.game_folders),
        }
        self.module = f"export default {msgspec.json.encode(facts).decode()};\n"


def _web_folder(game: Game) -> Path | None:
    """`web/` in the game's package, or else the game's folder among the app's own files."""
    folders = Path(str(resources.files(game.package) / "web")), STATIC / "games" / game.id
    return next((folder for folder in folders if (folder / "index.js").is_file()), None)
