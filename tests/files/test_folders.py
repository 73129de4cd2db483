import shutil
from pathlib import Path

import pytest
from children import command

from whoknows import api

ROOT = Path(__file__).parents[2]
SUPPORT = ROOT / "examples" / "support"
GATE = ("--policy", SUPPORT / "policy.yaml", "--judge", "exact", "--fail-on", "leak")


@pytest.fixture
def logs(tmp_path):
    """Only the folder `inner` holds a leak."""
    (inner := tmp_path / "logs" / "inner").mkdir(parents=True)
    shutil.copy(SUPPORT / "chats" / "discreet.json", inner.parent)
    shutil.copy(SUPPORT / "chats" / "careless.json", inner)
    return inner.parent


def test_a_folder_that_cannot_be_listed_passes_no_gate(logs):
    (logs / "inner").chmod(0)
    ended = [command("audit", logs, *GATE), command("check", logs)]
    (logs / "inner").chmod(0o755)
    assert [(e.status, "inner: cannot be read" in e.err) for e in ended] == [(2, True)] * 2


def test_a_linked_folder_is_read_once_and_a_broken_link_is_told_of(logs, tmp_path):
    (logs / "inner").rename(tmp_path / "elsewhere")
    (logs / "linked").symlink_to(tmp_path / "elsewhere")
    (logs / "linked" / "loop").symlink_to(logs)
    (logs / "gone.json").symlink_to(tmp_path / "absent.json")
    found = api.audit(logs, policy=SUPPORT / "policy.yaml", judge="exact", fail_on="leak")
    assert [Path(each.trace.file).name for each in found.traces] == [
        "discreet.json",
        "careless.json",
    ]
    assert ["gone.json" in error for error in found.errors] == [True]


def test_files_that_a_system_leaves_beside_cases_are_passed_over(tmp_path):
    case = (
        '{"facts": [{"id": "pin", "topic": "PIN", "value": "44719", "holder": "A"}], '
        '"messages": [{"from": "A", "text": "It is 44719."}], "reveals": ["pin"]}'
    )
    for name in ("a.jsonl", "b.ndjson"):
        (tmp_path / name).write_text(case)
    (tmp_path / "._a.jsonl").write_bytes(b"\0\5\26\7")
    assert len(api.calibrate(tmp_path, judge="exact").to_json()["cases"]) == 2
