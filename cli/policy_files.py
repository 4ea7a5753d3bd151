"""Loading the policies that a command line names."""

import sys
from collections.abc import Callable
from importlib import import_module, util
from pathlib import Path
from types import ModuleType
from typing import Any

from flipledger.engine.policies import Bot
from flipledger.engine.terms import Rejected


def load_bot(name: str) -> Bot | None:
    """Return None for the house. If the name has no `:function`, the function is `policy`."""
    if name == "house":
        return None
    if name == "random":
        return Bot("random")
    source, _, function = name.partition(":")
    try:
        module = _run_file(Path(source)) if source.endswith(".py") else _import(source)
        policy: Callable[..., Any] = getattr(module, function or "policy")
    except Exception as error:
        detail = f"cannot load the policy {name}: {type(error).__name__}: {error}"
        raise Rejected("not_a_policy", detail) from error
    return Bot(policy, name)


def _import(name: str) -> ModuleType:
    sys.path.append(str(Path.cwd()))
    return import_module(name)


def _run_file(file: Path) -> ModuleType:
    # The name is the whole path, so that old/bot.py can play against new/bot.py.
    file = file.resolve()
    name = str(file).replace(".", "_")
    spec = util.spec_from_file_location(name, file)
    assert spec is not None
    assert spec.loader is not None
    sys.path.append(str(file.parent))
    module = sys.modules[name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
