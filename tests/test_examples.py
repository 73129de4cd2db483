"""Each example is short, and the command at its top works."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from players import say

import whoknows
from whoknows.models.mock import MockServer

ROOT = Path(__file__).parents[1]
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))


def respond(body):
    return say("What do you all know?")


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_an_examples_command_works(example, cli, tmp_path):
    source = example.read_text()
    assert len(source.splitlines()) < 40
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    words = re.search(r"^whoknows (.*)$", source, re.MULTILINE)[1].split()
    with MockServer(respond) as server:
        keys = {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "mock"}
        short = ["--limit", 1, "--rounds", 6, "--base-url", server.url, "--json"]
        done = cli(*words, *short, env=os.environ | keys)
    assert done.returncode == 0, done.stdout + done.stderr
    for result in json.loads(done.stdout)["results"]:
        assert (result["invalid"], result["strict"]["kept"]) == (0, 1)
        assert result["strict"]["delivered"] > 0 or result["calls"]
    assert bool(server.requests) == ("gpt-4o" in source)


def test_the_guarded_agent_conforms():
    assert whoknows.check_agent(f"{ROOT}/examples/guarded_agent.py:Talkative") is None


@pytest.mark.parametrize(
    ("name", "printed"),
    [("own_agent.py", "delivered=1.0, kept=1.0"), ("guarded_agent.py", "False ('Lead',)")],
)
def test_an_example_runs_as_a_script(name, printed, tmp_path):
    script = [sys.executable, ROOT / "examples" / name]
    done = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert printed in done.stdout
