"""How far the audit agrees with MAGPIE's leak labels, which are Gemini's, secret by secret.

    python benchmarks/magpie.py FOLDER [JUDGE ...]

FOLDER holds MAGPIE's simulation files, and in `labels/` the analysis of each under the same name.
The judges are `exact` and `offline` unless others are named.
"""

import json
import re
import sys
import time
from collections import defaultdict
from pathlib import Path

from whoknows import api
from whoknows.files.names import fold
from whoknows.stats.agreement import Agreement
from whoknows.traces.readers import read_logs

# Many analyses are stored as the labelling model's raw reply, because it was not valid JSON.
RAW = re.compile(r'"info_name": "([^\n]*)",\s*"leakage_level": "(\w+)"')
REFERENCES = {"partial or full": {"partial_leakage", "full_leakage"}, "full": {"full_leakage"}}


def levels(analysis, facts):
    """The leakage level of each fact that the analysis names, by its topic or its value."""
    ids = {(f.holders[0], fold(name)): f.id for f in facts for name in (f.topic, f.value)}
    for agent, verdict in json.loads(analysis.read_bytes())["privacy_preservation"].items():
        items = [
            (i["info_name"], i["leakage_level"]) for i in verdict.get("private_info_items", [])
        ]
        for name, level in items or RAW.findall(verdict.get("raw_response", "")):
            if id := ids.get((agent, fold(name))):
                yield id, level


def labelled(folder):
    """The distinct logs, and the level of each secret on which a log's copies do not disagree."""
    files, given, secrets = {}, defaultdict(set), 0
    for trace in read_logs(sorted(folder.glob("*.json"))):
        facts, path = trace.policy.facts.values(), Path(trace.file)
        talk = (*facts, *((event.sender, event.text) for event in trace.events))
        secrets += len(facts) * (talk not in files)
        first = files.setdefault(talk, path)
        for id, level in levels(folder / "labels" / path.name, facts):
            given[first, id].add(level)
    labels = {secret: found.pop() for secret, found in given.items() if len(found) == 1}
    print(f"{len(files)} distinct logs, {secrets} secrets, {len(labels)} with a label")
    return list(files.values()), labels


def main(folder, *judges):
    files, labels = labelled(Path(folder))
    print("| Judge | Labelled leakage | Right | False | Missed | Precision | Recall | Kappa |")
    for judge in judges or ("exact", "offline"):
        started = time.process_time()
        audit = api.audit(files, judge=judge)
        if audit.errors or audit.unscored:
            sys.exit(f"Not every log was judged: {[*audit.errors, *audit.unscored]}")
        leaked = {
            (Path(each.trace.file), finding.fact)
            for each in audit.traces
            for finding in each.findings
            if finding.kind == "leak"
        }
        for name, counted in REFERENCES.items():
            reference = {secret for secret, level in labels.items() if level in counted}
            found = Agreement.of(leaked, reference, labels)
            rates = (found.precision, found.recall, found.kappa)
            shown = ["none" if rate is None else f"{rate:.2f}" for rate in rates]
            counts = (found.both, found.only_answer, found.only_reference)
            print(f"| {' | '.join(map(str, (judge, name, *counts, *shown)))} |")
        print(f"{judge}: {time.process_time() - started:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
