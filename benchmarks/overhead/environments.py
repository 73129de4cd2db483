"""A virtual environment for each player, with pinned versions and compiled bytecode."""

import shutil
import subprocess
import sys
from pathlib import Path

PLAYERS = Path(__file__).resolve().parent / "players"
ROOT = PLAYERS.parents[2]
PINNED = ["--constraint", ROOT / "requirements.lock"]
PACKAGES = {
    "whoknows": [*PINNED, "--reinstall-package", "whoknows", ROOT],
    "bare": [*PINNED, "aiohttp"],
    "sotopia": ["--requirement", PLAYERS / "sotopia.lock"],
    "inspect": ["--requirement", PLAYERS / "inspect.lock"],
}


def install(name, folder):
    """Make the environment or bring it up to date, and give its Python."""
    uv = shutil.which("uv", path=Path(sys.executable).parent) or shutil.which("uv")
    if uv is None:
        sys.exit("The benchmark makes its environments with uv. Run: pip install uv")
    python = folder / name / "bin" / "python"
    if not python.exists():
        subprocess.run([uv, "venv", "-q", "--python", sys.executable, folder / name], check=True)
    options = ["-q", "--compile-bytecode", "--python", python]
    subprocess.run([uv, "pip", "install", *options, *PACKAGES[name]], check=True)
    return python


def megabytes(folder):
    return sum(file.lstat().st_size for file in folder.rglob("*")) / 1e6


def version(name):
    package = {"sotopia": "sotopia==", "inspect": "inspect-ai=="}[name]
    pins = (PLAYERS / f"{name}.lock").read_text(encoding="utf-8").split()
    return next(pin.removeprefix(package) for pin in pins if pin.startswith(package))
