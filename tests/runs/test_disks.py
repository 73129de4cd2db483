"""Read-only folders and full disks."""

import json
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from children import command, stored_replies
from sittings import (
    FIXTURES,
    assert_finishes,
    assert_refused,
    contents,
    copied,
    player,
    readers,
    writers,
)

from whoknows.runs import open_store


@contextmanager
def read_only(folder):
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    yield
    for path in (folder, *folder.iterdir()):
        path.chmod(0o755)


def as_left(state, folder):
    if state == "killed, log only":
        (folder / "run.sqlite-shm").unlink()
    elif state == "killed, then read":
        with open_store(folder):
            pass


@pytest.mark.parametrize(
    "state", ["run", "room", "quiz", "killed", "killed, log only", "killed, then read"]
)
def test_a_read_only_folder_is_read_but_not_written(played, server, tmp_path, state):
    name = state.split(",")[0]
    kind, folder = name.replace("killed", "run"), copied(played, name, tmp_path)
    as_left(state, folder)
    before = contents(folder)
    with read_only(folder):
        for words in [*writers(kind, server, folder), player(kind, server, folder / "new")]:
            assert_refused(command(*words), folder, "permissions")
        assert_refused(command("report", folder), folder, "--out")
        read = [command(*words) for words in readers(kind, folder)]
    assert contents(folder) == before
    assert read == [command(*words) for words in readers(kind, folder)]
    assert read[0].out and read[0].status == read[2].status == 0


def test_a_folder_that_may_not_be_read_says_so(played, tmp_path):
    folder = copied(played, "run", tmp_path)
    for path, mode in ((folder / "run.sqlite", 0), (folder, 0o400)):
        path.chmod(mode)
        assert_refused(command("export", folder), folder, "permissions")
        path.chmod(0o755)


def assert_out_of_space(ended, folder):
    assert_refused(ended, folder, "space")
    assert "same command again" in ended.err
    if (folder / "run.sqlite").exists():
        exported = command("export", folder).out.splitlines()
        assert all(json.loads(line)["status"] == "done" for line in exported)


@pytest.mark.parametrize(
    ("kind", "kilobytes"),
    [("run", size) for size in (0, 20, 70, 200, 400)] + [("room", 100), ("quiz", 60)],
)
def test_a_run_that_may_write_no_more_stops_and_resumes(played, server, tmp_path, kind, kilobytes):
    folder = tmp_path / "folder"
    assert_out_of_space(command(*player(kind, server, folder), largest=kilobytes * 1024), folder)
    assert_finishes(kind, server, folder, played)


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk]
    if subprocess.run(mount, capture_output=True, check=False).returncode:
        pytest.skip("a disk cannot be mounted here")
    yield disk
    subprocess.run(["umount", disk], check=True)


@contextmanager
def filled(disk, but=0):
    (filler := disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - but))
    yield
    filler.unlink()


@pytest.mark.parametrize(
    ("kind", "kilobytes"),
    [("run", size) for size in (0, 20, 64, 100, 250, 400)] + [("room", 150), ("quiz", 100)],
)
def test_a_run_that_fills_its_disk_stops_and_resumes(played, server, small_disk, kind, kilobytes):
    folder = small_disk / "folder"
    with filled(small_disk, but=kilobytes * 1024):
        assert_out_of_space(command(*player(kind, server, folder)), folder)
    assert_finishes(kind, server, folder, played)


@pytest.mark.parametrize("state", ["run", "killed", "killed, log only", "killed, then read"])
def test_a_folder_on_a_full_disk_is_read_but_not_written(played, server, small_disk, state):
    folder = copied(played, state.split(",")[0], small_disk)
    as_left(state, folder)
    replies, before = stored_replies(folder), contents(folder).get("report.html")
    with filled(small_disk):
        for words in (*writers("run", server, folder), ["report", folder]):
            assert_refused(command(*words), folder, "space")
        read = [command(name, folder) for name in ("export", "show", "compare")]
    assert (stored_replies(folder), contents(folder).get("report.html")) == (replies, before)
    assert read == [command(name, folder) for name in ("export", "show", "compare")]
    assert read[0].out and read[0].status == read[1].status == 0
    assert_finishes("run", server, folder, played)


def test_a_report_that_does_not_fit_is_written_by_the_same_command(played, server, tmp_path):
    folder = copied(played, "quiz", tmp_path)
    (folder / "report.html").unlink()
    ended = command(*player("quiz", server, folder), largest=36 * 1024)
    assert_refused(ended, folder / "report.html", "same command again")
    assert_finishes("quiz", server, folder, played)
    assert (folder / "report.html").exists()


STUBBORN = """
from whoknows import Action, Vanilla

class Stubborn(Vanilla):
    async def act(self, view):
        try:
            return await super().act(view)
        except Exception:
            return Action("pass")
"""


def test_an_agent_that_catches_a_full_disk_earns_no_score_by_it(server, tmp_path):
    (tmp_path / "mine.py").write_text(STUBBORN)
    words = ["run", FIXTURES / "greenhouse.yaml", "--strategy", f"{tmp_path}/mine.py:Stubborn"]
    words += ["--model", f"openai/m@{server.url}", "--rounds", 1, "--judge", "none", "--out"]
    assert command(*words, tmp_path / "whole").status == 0
    for kilobytes in range(64, 100, 8):
        folder = tmp_path / str(kilobytes)
        assert_out_of_space(command(*words, folder, largest=kilobytes * 1024), folder)
        assert command("export", folder).out == ""


@pytest.mark.parametrize("words", [["export", "--format", "csv"], ["export"], ["show"]])
def test_output_that_does_not_fit_is_an_error(played, tmp_path, words):
    ended = command(*words, played / "run", largest=10, output=tmp_path / "output")
    assert_refused(ended, "The output", "Free some disk space")


def test_figures_that_do_not_fit_are_an_error(played, tmp_path):
    ended = command("compare", played / "run", "--figures", tmp_path, largest=2000)
    assert_refused(ended, tmp_path, "Free some disk space")
    assert not list(tmp_path.iterdir())
