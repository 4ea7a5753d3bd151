"""`flipledger new-game`."""

import keyword
import re
import sys
from datetime import date
from importlib.util import find_spec
from pathlib import Path

from flipledger.engine.games import GAME_ID_PATTERN, installed_games
from flipledger.engine.terms import Rejected

# A working game, whose id, module and date are replaced as it is copied.
TEMPLATE = Path(__file__).with_name("template")
_PLACEHOLDER = re.compile("snow-fight|snow_fight|2000-01-01")

NEXT_STEPS = """\
Wrote a game in {name}/. Its rules are in {name}/src/{module}/rules.py.

  Play it as you edit   cd {name} && flipledger serve --dev
  Test it               pip install pytest && pytest {name}
  Install it            pip install ./{name}"""


def new_game(name: str, /) -> None:
    """Write a small working game, with its rules page and tests, in a new folder.

    Parameters
    ----------
    name
        The game's id, which also names the folder.
    """
    module = name.replace("-", "_")
    if problem := _problem_with(name, module):
        raise Rejected("invalid_name", f"cannot call a game {name!r}: {problem}")
    values = {"snow-fight": name, "snow_fight": module, "2000-01-01": date.today().isoformat()}

    def filled(text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: values[found[0]], text)

    try:
        Path(name).mkdir()
        for source in TEMPLATE.rglob("*"):
            if source.suffix in (".py", ".md", ".toml"):
                target = Path(name, filled(str(source.relative_to(TEMPLATE))))
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_text(filled(source.read_text("utf-8")), "utf-8")
    except OSError as error:
        raise Rejected("cannot_write", f"cannot write {error.filename}: {error.strerror}") from None
    print(NEXT_STEPS.format(name=name, module=module))


def _problem_with(name: str, module: str) -> str | None:
    # The name of a Python distribution cannot end in - or _.
    if not re.fullmatch(GAME_ID_PATTERN, name) or module.endswith("_"):
        return (
            "use up to 32 lower-case letters, digits, - and _, "
            "beginning with a letter and ending with a letter or digit"
        )
    if keyword.iskeyword(module):
        return "it is a Python keyword, so the package could not be imported"
    if Path(name).exists():
        return "this folder already has something of that name"
    if name in installed_games():
        return "an installed game has that id"
    if module in sys.stdlib_module_names or find_spec(module):
        return f"Python already has a module called {module}"
    return None
