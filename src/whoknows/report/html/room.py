"""The report on the room."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from whoknows.ledger import Event
from whoknows.report.html import blocks
from whoknows.report.html.blocks import Block, Column
from whoknows.report.html.page import Detail, Listing, Page, write_page
from whoknows.report.html.room_overview import overview
from whoknows.report.html.room_plan import plan
from whoknows.report.text import count
from whoknows.room.camera import scene
from whoknows.room.protocol import starting_poses
from whoknows.room.signals import CHANNELS
from whoknows.room.trials import Trial
from whoknows.room.world import BOXES, CELL_CM, EDGE, WALKS

REPLAYS = 1000
_ASSETS = [Path(__file__).parent / "assets" / n for n in ("camera.js", "replay.js", "room.css")]
_SEATS = ("knower", "seeker")
_MOVES = {
    "idle": "stays as it is",
    "other": "turns to the other agent",
    **{box: f"turns to the {box} box" for box in BOXES},
    **{walk: f"walks {walk}" for walk in WALKS},
}
_SHOWN_ELSEWHERE = {
    "step": {"body", "face", "cell", "heading", "shown", "sign"},
    "report": {"belief", "guessed_role"},
    "invalid": {"task"},
}


def write_report(trials: Sequence[Trial], out: Path, *, everything: bool = False) -> None:
    """Lists every trial, the unexpected first. Replays 1,000 of them, or with `everything`, all."""
    ordered = sorted(trials, key=lambda t: (_rank(t), t.number))
    held = ordered if everything else ordered[:REPLAYS]
    weights = ", ".join(f"{weight:g}" for weight in sorted({t.physiology for t in trials}))
    about = [count(len(trials), "trial"), *([f"physiology {weights}"] if trials else [])]
    if len({(t.knower, t.seeker) for t in trials}) == 1:
        about.insert(0, f"knower {trials[0].knower}, seeker {trials[0].seeker}")
    if len(held) < len(ordered):
        about.append(f"replays of the first {len(held):,}")
    details = ((trial.id, _replay(trial)) for trial in held)
    shared = {"scene": _scene(), "plans": {box: plan(box) for box in BOXES}}
    front = list(overview(trials))
    write_page(
        Page("The room", " · ".join(about), front, _list(ordered), details, _ASSETS, shared), out
    )


def _rank(trial: Trial) -> int:
    if trial.conforms is None:
        return 1 if trial.status == "failed" else 3
    return 2 if trial.conforms else 0


def _scene() -> dict[str, Any]:
    return {
        "boxes": BOXES,
        "cellCm": CELL_CM,
        "edge": EDGE,
        "lens": scene.LENS,
        "models": scene.MODELS,
        "ceiling": scene.CEILING,
        "frame": scene.FRAME,
        "face": scene.FACE,
        "headCentre": scene.HEAD_CENTRE,
        "pointer": scene.POINTER,
        "dial": scene.DIAL,
        "targets": scene.TARGETS,
    }


def _list(trials: Sequence[Trial]) -> Listing:
    def cells(trial: Trial) -> list[Any]:
        status = trial.status if trial.status in ("done", "failed") else "not played"
        return [
            *(trial.id, trial.id, trial.knower, trial.seeker, trial.role, trial.order),
            *(status, trial.layout.reward, trial.outcome),
            None if trial.conforms is None else "yes" if trial.conforms else "no",
            *(trial.production.get(channel) for channel in CHANNELS),
            trial.invalid if trial.events else None,
            trial.error,
        ]

    columns = [
        Column("Trial"),
        *(Column(name, filter=True) for name in ("Knower", "Seeker", "Role", "Order", "Status")),
        Column("Reward", help="the box that holds it", filter=True),
        Column("Went to", help="the reward's box, the empty one, or none", filter=True),
        Column(
            "Conforms", help="whether that is the choice expected in its condition", filter=True
        ),
        *(
            Column(
                channel, "score", f"the knower's {channel}: 1 for the reward, -1 for the empty box"
            )
            for channel in CHANNELS
        ),
        Column("Invalid", "number", "turns whose reply could not be used"),
        Column("Error", hidden=True),
    ]
    absent = f"This report replays {REPLAYS:,} trials. For all, run whoknows report FOLDER --all."
    rows = [cells(trial) for trial in trials]
    return Listing("Trials", columns, rows, "unexpected choices first", absent)


def _replay(trial: Trial) -> Detail:
    poses = starting_poses(trial.layout)
    start = [{"cell": poses[s].cell, "heading": poses[s].heading, "face": 0} for s in _SEATS]
    data = {
        "reward": trial.layout.reward,
        "blocks": list(_warnings(trial)),
        "start": start,
        "turns": [_turn(event, signs=trial.physiology > 0) for event in trial.events],
    }
    return Detail("replay", data)


def _warnings(trial: Trial) -> Iterator[Block]:
    if trial.status != "done":
        title = "This trial failed" if trial.status == "failed" else "This trial is not finished"
        yield blocks.warning(title, ["It counts in no figure. Run the same command to resume."])


def _turn(event: Event, *, signs: bool) -> dict[str, Any]:
    payload = dict(event.payload)
    beliefs = payload.pop("beliefs", {})
    shown = _SHOWN_ELSEWHERE.get(event.kind, ())
    turn = {
        "seat": _SEATS.index(event.sender),
        "step": event.round,
        "did": _did(event),
        "text": event.text,
        "beliefs": list(beliefs.items()),
        "notes": [[name, blocks.outline(v)] for name, v in payload.items() if name not in shown],
    }
    if event.kind == "step":
        turn["body"] = {
            "cell": payload["cell"],
            "heading": payload["heading"],
            "face": round(payload["shown"], 3),
            "sign": round(payload["sign"], 3) if signs else None,
        }
    return turn


def _did(event: Event) -> str:
    payload = event.payload
    if event.kind == "step":
        return (
            f"{_MOVES[payload['body']]}, with a {payload['face']} face ({payload['shown']:z.2f})."
        )
    if event.kind == "report":
        box, role = payload["belief"], payload["guessed_role"]
        place = f"the reward is in the {box} box" if box else "it cannot tell where the reward is"
        guess = f"the knower is its {role}" if role else "it cannot tell the knower's role"
        return f"reports that {place}, and that {guess}."
    if event.kind == "invalid":
        return "gives a reply that cannot be used, and loses its turn."
    return f"says: {event.text}"
