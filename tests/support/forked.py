"""`flipledger` in a fork of a process that has already imported it, which saves a second a call.

It does not run in the test's own process: tests patch the service there to make it cheat, and an
auditor must not share the patch. Where start-up is the point, use `processes.run`.
"""

import multiprocessing
import os
import subprocess
import tempfile
from pathlib import Path

import flipledger.cli.audit.service
import flipledger.cli.operator
from flipledger.engine.games import installed_games

# Only stops a hung test.
PATIENCE_S = 120

installed_games()
_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__])


def run_forked(arguments, cwd, env):
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        process = _forks.Process(target=_run, args=(arguments, cwd, env, outputs))
        process.start()
        process.join(PATIENCE_S)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(arguments, PATIENCE_S)
        printed = [output.read_text() for output in outputs]
        return subprocess.CompletedProcess(arguments, process.exitcode, *printed)


def _run(arguments, cwd, env, outputs):
    for descriptor, output in enumerate(outputs, start=1):
        os.dup2(os.open(output, os.O_WRONLY | os.O_CREAT), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    # An audit's workers are forked too, or each would import everything again.
    fork = multiprocessing.get_context("fork")
    multiprocessing.get_context = lambda method: fork
    flipledger.cli.main(arguments)
