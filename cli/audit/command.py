"""The flags of `flipledger audit`, and what it prints about each file."""

import asyncio
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from flipledger.audit.draws import Draw
from flipledger.audit.receipts import Receipt
from flipledger.audit.voids import VoidReceipt
from flipledger.cli.audit.files import FileResult, check_bundle_file, read_checkpoint, read_trusted
from flipledger.cli.audit.follow_flags import NOT_FOLLOWING, FollowFlags
from flipledger.cli.audit.witnesses import NO_WITNESSES, WitnessFlags, check_quorums
from flipledger.cli.terminal import print_json, print_lines
from flipledger.engine.terms import Rejected

NO_KEY = (
    "anybody could have signed it. Pass --key with the service's key, which /v1/audit/key gives, "
    "or --any-signer to check all but who signed"
)


def audit(
    *bundles: Annotated[Path, Parameter(name="BUNDLE", allow_leading_hyphen=True)],
    key: list[str] | None = None,
    any_signer: bool = False,
    json: bool = False,
    server: str | None = None,
    token: Annotated[str | None, Parameter(env_var="FLIPLEDGER_AUDITOR_TOKEN")] = None,
    checkpoint: list[Path] | None = None,
    state: Path | None = None,
    reread: bool = False,
    fresh: bool = False,
    export: Path | None = None,
    following: FollowFlags = NOT_FOLLOWING,
    witnesses: WitnessFlags = NO_WITNESSES,
) -> int:
    """Verify bundles, or a whole service. Exits 0 if all pass, 1 if not, 2 on unusable input.

    Parameters
    ----------
    bundles
        Bundle files, or - for standard input; or one folder made with --export.
    key
        A verifier key that you trust, as /v1/audit/key gives it. Repeat it for each key that the
        service has had. Nothing passes without this or --any-signer.
    any_signer
        Pass with no --key, whoever signed. This does not show that the service did.
    json
        Report as JSON.
    server
        The URL of a service to verify whole: its log, matches, ledger and boards. With bundles or
        --checkpoint, only check that its log still has them.
    token
        An auditor's token. Without it, only what is public is checked.
    checkpoint
        A file with a checkpoint, which the log at --server must continue. May be repeated.
    state
        The folder for the saved checkpoint, the books and the report. By default one for each
        URL, in your state folder.
    reread
        Fetch and replay every match again, and keep the saved checkpoint.
    fresh
        Accept a log that does not continue the saved checkpoint, and read it all again. That
        checkpoint and the last report are kept in a folder inside --state.
    export
        Also save all that is read into this new folder, which then audits with no network.
    """
    trusted = read_trusted(key)
    lacks_key = not (trusted or any_signer)
    if not (server or bundles) or (checkpoint and not server):
        raise Rejected("usage", "name bundles, --server or both; see flipledger audit --help")
    if following != NOT_FOLLOWING and not following.follow:
        raise Rejected("usage", "the options for following a service need --follow")
    if following.follow and (bundles or checkpoint or export or fresh or reread or json):
        problem = "--follow takes no bundles, --checkpoint, --export, --fresh, --reread or --json"
        raise Rejected("usage", problem)
    if following.follow and witnesses != NO_WITNESSES:
        raise Rejected("usage", "--follow checks no quorum; run an audit with --witness beside it")
    is_export = not server and len(bundles) == 1 and bundles[0].is_dir()
    quorum = witnesses.read(is_live=bool(server), has_bundles=bool(bundles) and not is_export)
    if is_export or not (bundles or checkpoint):
        if lacks_key:
            raise Rejected("usage", f"no key is given for the log, so {NO_KEY}")
        # These are imported late so that checking a bundle loads no HTTP client.
        from flipledger.cli.audit.service import AuditOptions, audit_service

        options = AuditOptions(
            server or bundles[0], token, trusted, state, export, fresh, reread, quorum
        )
        if following.follow:
            from flipledger.cli.audit.follow import follow_service

            return follow_service(options, following)
        return audit_service(options, as_json=json)
    if state or fresh or export or reread:
        raise Rejected("usage", "--state, --reread, --fresh and --export are for a whole service")
    results = [check_bundle_file(path, trusted) for path in bundles]
    results += [read_checkpoint(path) for path in checkpoint or ()]
    if server:
        from flipledger.cli.audit.comparison import compare_with_log

        results = asyncio.run(compare_with_log(server, results, trusted, quorum))
    elif quorum:
        results = check_quorums(results, quorum, witnesses.cosigned or (), trusted)
    if lacks_key:
        why = f"no key is given, so {NO_KEY}"
        results = [
            FileResult.unusable(it.file, why) if it.status == "pass" else it for it in results
        ]
    statuses = [result.status for result in results]
    code = 1 if "fail" in statuses else 2 if "unusable" in statuses else 0
    if json:
        print_json({"ok": code == 0, "signer_checked": bool(trusted), "bundles": results})
        return code
    for result in results:
        print_lines(*_describe(result))
    if not trusted and "pass" in statuses:
        print_lines("Who signed was NOT checked. Pass --key with the service's key to check it.")
    return code


def _describe(result: FileResult) -> list[str]:
    title = f"{result.status.upper()} {result.file}"
    if result.status != "pass":
        return [title, "  " + ": ".join(filter(None, (result.where, result.problem)))]
    lines = [*(_summary(result.receipt) if result.receipt else ()), f"signed by {result.key}"]
    if result.log_size:
        lines.append(f"the service's log still has it, and is now {result.log_size} leaves long")
    lines += result.witnessed.lines() if result.witnessed else []
    return [title, *(f"  {line}" for line in lines)]


def _summary(receipt: Receipt | VoidReceipt | Draw) -> list[str]:
    if isinstance(receipt, Draw):
        return [f"{receipt.game} {receipt.id}: {receipt.offer} drew {', '.join(receipt.cards)}"]
    if isinstance(receipt, VoidReceipt):
        return [f"{receipt.game} {receipt.match}: void at record {receipt.seq}: {receipt.reason}"]
    result = receipt.result
    winners = ", ".join(f"seat {seat} ({receipt.kinds[seat]})" for seat in result.winners)
    return [
        f"{receipt.game} {receipt.match}: replayed exactly, to record {receipt.seq}",
        f"won by {winners or 'nobody'}: {result.reason}; copies moved: {len(result.transfers)}",
        *(
            f"seat {seat} signed its join and its moves" if signed else f"seat {seat} did not sign"
            for seat, signed in enumerate(receipt.signed)
            if receipt.players[seat]
        ),
    ]
