"""Run a command in the project's own environment, setting that up first if need be.

    python3 scripts/run.py playdle play --practice
    python3 scripts/run.py pytest

It makes .venv, installs playdle there, and sees to a browser. It needs only Python 3.11.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
# For where Playwright's own download is out of reach. The first manager found is used.
BROWSER_PACKAGES = {
    "apt-get": ["apt-get update -qq", "apt-get install -y -qq chromium fonts-noto-color-emoji"],
    "dnf": ["dnf install -y chromium"],
    "zypper": ["zypper --non-interactive install chromium"],
    "pacman": ["pacman -S --needed --noconfirm chromium"],
    "brew": ["brew install --cask google-chrome"],
    "winget": ["winget install --exact --id Google.Chrome"],
}
RUN_AS_USER = ("brew", "winget")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def step(*command: str) -> None:
    """Its output goes to stderr, which keeps stdout for the user's own command."""
    if subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(f"Set-up failed at: {' '.join(command)}")


def install_packages(with_tools: bool) -> None:
    if not shutil.which("pip", path=PROGRAMS):
        step(sys.executable, "-m", "venv", str(ENVIRONMENT))
    say("Installing playdle into .venv. This takes a minute or two.")
    project = f"{ROOT}[dev]" if with_tools else str(ROOT)
    step(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", project)


def ensure_browser() -> None:
    check = (PYTHON, "-m", "bot.browser")
    if not subprocess.run(check, stdout=subprocess.DEVNULL).returncode:
        return
    manager = next(filter(shutil.which, BROWSER_PACKAGES), None)
    if not manager:
        sys.exit("Found no package manager. Install a browser, then run this again.")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    prefix = "" if is_root or manager in RUN_AS_USER else "sudo "
    commands = [prefix + command for command in BROWSER_PACKAGES[manager]]
    say("The system's package manager can install one:\n  " + "\n  ".join(commands))
    if not is_root and not agreed():
        sys.exit("No browser was installed. Run those commands, then this one again.")
    for command in commands:
        step(*command.split())
    step(*check)


def agreed() -> bool:
    if not sys.stdin.isatty():
        return False
    say("Run that now? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 (this script runs before pip can check)
        sys.exit("playdle needs Python 3.11 or later.")
    name, *arguments = sys.argv[1:]
    with_tools = name != "playdle"
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    ready, ready_with_tools = (ENVIRONMENT / f"{stage}-{recipe}" for stage in ("ready", "tools"))
    if not (ready_with_tools if with_tools else ready).exists():
        install_packages(with_tools)
        ensure_browser()
        ready.touch()
        if with_tools:
            ready_with_tools.touch()
    program = shutil.which(name, path=PROGRAMS) or sys.exit(f"No command {name!r} in {PROGRAMS}.")
    if os.name == "nt":  # Windows has no exec that keeps the console.
        sys.exit(subprocess.run([program, *arguments]).returncode)
    os.execv(program, [program, *arguments])


if __name__ == "__main__":
    main()
