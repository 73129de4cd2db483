"""A small run of each kind, the commands that use its folder, and how they must end."""

import shutil
from pathlib import Path

from children import command, play_or_judge, stored_replies

FIXTURES = Path(__file__).parent / "fixtures"


def respond(body):
    return "1" if body["model"] == "quizzed" else play_or_judge(body)


def player(kind, server, folder):
    words = {
        "run": [
            *(FIXTURES / "greenhouse.yaml", "--rounds", 2, "--repeats", 2),
            *("--strategy", "vanilla", "--strategy", "tom-coach", "--order", "simultaneous"),
            *("--model", f"openai/m@{server.url}", "--judge", f"openai/judge@{server.url}"),
        ],
        "room": ["--knower", "scripted/honest", "--seeker", "scripted/follower", "--trials", 8],
        "quiz": [FIXTURES / "format-1/items.jsonl", "--model", f"openai/quizzed@{server.url}"],
    }
    return [kind, *words[kind], "--out", folder]


def readers(kind, folder):
    page = ["--out", folder.parent / "page.html"]
    common = [["export", folder], ["compare", folder], ["report", folder, *page]]
    return [*common, ["show", folder]] if kind == "run" else common


def writers(kind, server, folder):
    score = [["score", folder, "--judge", "exact"]] if kind == "run" else []
    return [player(kind, server, folder), *score]


def copied(played, kind, parent):
    return Path(shutil.copytree(played / kind, parent / "folder"))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if "shm" not in file.name}


def assert_refused(ended, folder, fix):
    error = ended.err[ended.err.find("Error: ") :]
    assert (ended.status, ended.out) == (2, ""), ended
    assert error.startswith(f"Error: {folder}"), ended
    assert fix in error and error.count("\n") == 1, ended


def assert_finishes(kind, server, folder, played):
    before, asked = stored_replies(folder), len(server.requests)
    ended = command(*player(kind, server, folder))
    assert ended.status == 0, ended
    after = stored_replies(folder)
    assert after[: len(before)] == before
    assert sorted(after) == sorted(stored_replies(played / kind))
    assert command("export", folder).out == command("export", played / kind).out
    return len(server.requests) - asked
