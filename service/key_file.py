"""The file of private signing keys.

It holds one key a line, so that a new key can reach every node before the service rotates to it.
"""

import os
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from flipledger.audit.tlog.notes import BadNote, Signer
from flipledger.service.settings import CannotStart, check_origin


def read_keys(file: Path) -> dict[str, Signer]:
    """The file's keys by their verifier keys, oldest first."""
    try:
        signers = [Signer.parse(line) for line in file.read_text(encoding="utf-8-sig").split()]
        if not signers:
            raise BadNote("it is empty")
    except FileNotFoundError:
        raise CannotStart(f"the key file {file} does not exist") from None
    except (OSError, BadNote, UnicodeDecodeError) as error:
        raise CannotStart(f"the key file {file} cannot be used: {error}") from None
    return {str(signer.verifier): signer for signer in signers}


def key_names(file: Path) -> set[str]:
    """The names of the file's keys, if there is a file that can be read."""
    with suppress(CannotStart):
        return {signer.verifier.name for signer in read_keys(file).values()}
    return set()


def create_key_file(file: Path, name: str | None = None) -> None:
    signer = Signer(name or f"flipledger/{secrets.token_hex(6)}", secrets.token_bytes(32))
    # Unlike a rename, a link fails if another node made the file first. We then use that one.
    with suppress(FileExistsError):
        _write(file, [signer], os.link)


def first_key(file: Path, name: str | None = None) -> str:
    """Make a key file, and return its verifier key. Its name becomes a new log's origin."""
    if name is not None:
        check_origin("the key's name", name)
    if os.path.lexists(file):
        raise CannotStart(f"{file} exists already, and is left as it is")
    create_key_file(file, name)
    return next(iter(read_keys(file)))


def add_key(file: Path) -> str:
    """Add a new key of the same name, and return its verifier key."""
    signers = list(read_keys(file).values())
    signers.append(Signer(signers[-1].verifier.name, secrets.token_bytes(32)))
    _write(file, signers, os.replace)
    return str(signers[-1].verifier)


def _write(file: Path, signers: list[Signer], put: Callable[[Path, Path], None]) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            draft.write_text("".join(f"{signer.export()}\n" for signer in signers))
            if file.exists():
                os.chown(draft, file.stat().st_uid, file.stat().st_gid)
            _sync(draft)
            put(draft, file)
        _sync(file.parent)
    except FileExistsError:
        raise
    except OSError as error:
        raise CannotStart(f"cannot write the signing key {file}: {error}") from None


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
