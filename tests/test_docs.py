"""The manual's `sh` blocks are run. Any that needs a key or a server is a `console` block."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda p: p.name)
def test_a_pages_commands_work(page, tmp_path):
    for folder in ("benchmarks", "examples", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    commands = "".join(blocks(page, "sh")).replace("\\\n", "")
    assert {line.split()[0] for line in commands.splitlines() if line} - {"#"} == {"whoknows"}
    script = ["bash", "-ec", commands]
    done = subprocess.run(
        script, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("name", ["guard.md", "runs.md", "models.md", "meetings.md", "plugins.md"])
def test_a_pages_python_runs(name, tmp_path):
    script = [sys.executable, "-c", "\n".join(blocks(ROOT / "docs" / name, "python"))]
    done = subprocess.run(script, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
