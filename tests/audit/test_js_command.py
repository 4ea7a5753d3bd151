"""The JavaScript verifier's command, and the files that it accepts and refuses."""

import json
import subprocess

import pytest

from flipledger.audit.bundle_files import MAX_BUNDLE_BYTES
from tests.support.bundles import make_bundle, resign
from tests.support.js_verifier import (
    KEY,
    STRANGER,
    cli,
    program,
)

TEXT = json.dumps(make_bundle(), indent=2, ensure_ascii=False)


class TestAFile:
    def test_passes_however_an_editor_saved_it(self, agreed):
        reversed_keys = json.loads(TEXT, object_pairs_hook=lambda pairs: dict(pairs[::-1]))
        reports = agreed(
            *(TEXT.encode(it) for it in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
            ("\ufeff" + TEXT).encode("utf-16-be"),
            TEXT.replace("\n", "\r\n"),
            json.dumps(reversed_keys, indent="\t"),
        )
        assert [it["status"] for it in reports] == ["pass"] * 7

    @pytest.mark.parametrize("flag", ["--sort-keys", "--compact-output", "--ascii-output"])
    def test_passes_through_jq_and_a_pipe(self, saved, flag):
        text = subprocess.check_output([program("jq"), flag, ".", saved(TEXT)], encoding="utf-8")
        assert cli("-", "--key", KEY, input=text).returncode == 0

    @pytest.mark.parametrize(
        ("content", "why"),
        [
            ("", "empty"),
            (TEXT[:500], "cut short"),
            (TEXT[:-1], "cut short"),
            (TEXT.encode("utf-16")[:501], "not UTF-8 or UTF-16"),
            (b"\x80\x81 binary", "not UTF-8 or UTF-16"),
            ("[]", "not a flipledger bundle"),
            ('{"code": "x", "detail": "no seat"}', "an error from the service"),
            (TEXT.replace("{", '{"m\\u0061tch": "other",', 1), "appears twice"),
            ("[" * 100_000, "nested"),
        ],
        ids=range(9),
    )
    def test_that_is_unusable_is_refused_with_the_reason(self, agreed, content, why):
        [report] = agreed(content)
        assert (report["status"], why in report["problem"]) == ("unusable", True)

    def test_may_fill_the_limit_and_no_more(self, agreed):
        full = TEXT.encode().ljust(MAX_BUNDLE_BYTES)
        assert [it["status"] for it in agreed(full, full + b" ")] == ["pass", "unusable"]

    def test_that_never_ends_is_refused(self):
        done = cli("/dev/zero")
        assert (done.returncode, "larger than 16 MiB" in done.stdout) == (2, True)

    def test_with_a_number_spelled_as_a_fraction_fails(self, agreed):
        [report] = agreed(TEXT.replace('"flip": 2', '"flip": 2.0', 1))
        assert (report["status"], "whole number" in report["problem"]) == ("fail", True)


class TestTheCommand:
    def test_passes_nothing_with_no_key(self, saved):
        done = cli(saved(TEXT))
        assert (done.returncode, "PASS" in done.stdout) == (2, False)
        assert "no key is given" in done.stdout
        assert cli(saved(TEXT), "--any-signer", "--key", str(STRANGER.verifier)).returncode == 1

    def test_says_whether_the_signer_was_checked(self, saved):
        unchecked, checked = cli(saved(TEXT), "--any-signer"), cli(saved(TEXT), "--key", KEY)
        assert (unchecked.returncode, "NOT checked" in unchecked.stdout) == (0, True)
        assert (checked.returncode, "NOT checked" in checked.stdout) == (0, False)

    def test_exits_1_if_any_bundle_fails_and_names_the_place(self, saved):
        bad = json.loads(TEXT)
        bad["records"][2]["events"][1]["flip"] = 7
        done = cli(saved(TEXT), saved(resign(bad), "bad.json"), "no-such-file")
        assert done.returncode == 1
        assert "bad.json: record 3, events[1].flip: expected 1, found 7" in done.stdout

    def test_exits_2_on_bad_arguments(self, saved):
        good = saved(TEXT)
        attempts = [[], ["no-such-file"], ["."], [good, "--dance"], [good, "--key", "nonsense"]]
        assert [cli(*it).returncode for it in attempts] == [2] * 5

    def test_lets_no_file_steer_the_terminal(self, saved):
        done = cli(saved(TEXT.replace("{", '{"\\u009b2J\\u202e": 1,', 1), "a\nPASS.json"))
        assert done.returncode == 1
        assert [it for it in ("\x9b", "\u202e", "\nPASS") if it in done.stdout] == []
