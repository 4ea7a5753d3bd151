"""Installing a game's package into a folder of its own, and not into the environment."""

import subprocess
import sys


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(source, target):
    offline = "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"
    python("-m", "pip", "install", *offline, "--target", target, source)
    return str(target)
