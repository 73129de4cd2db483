"""The meetings of one or more runs, in cells: a light row for each episode."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from sys import intern
from typing import Any, TypeVar

from whoknows.errors import InputError
from whoknows.ledger.events import mostly_invalid
from whoknows.meeting.causes import Beliefs
from whoknows.meeting.conditions import TEAM_SIZE, Condition
from whoknows.meeting.episodes import Episode, StoredMeetings, scores_json
from whoknows.meeting.results import BY_SEAT, METRICS, leaks_of
from whoknows.meeting.seats import SeatScore, Turns, mute_players
from whoknows.runs import Job, Status, Store, Usage, digest, open_store
from whoknows.stats import Interval, grouped, mean_interval_by

_BY_SCENARIO = ("suite version", "content")
_PLAIN = Condition()
T = TypeVar("T", bound=Any)
Reader = Callable[[Store, Iterable[Job]], Iterable[T]]


@dataclass(frozen=True, slots=True)
class Cell:
    """A model with a strategy. `run` names its folder where several hold the same episodes.

    `setting` is what was varied or seated. Team size is a scenario's, and so no part of it.
    """

    model: str
    strategy: str
    run: str = ""
    setting: str = ""

    @property
    def label(self) -> str:
        named = ", ".join(filter(None, (self.model, self.strategy, self.setting)))
        return named + (f" ({self.run})" if self.run else "")


@dataclass(frozen=True, slots=True)
class Row:
    """`scores` is empty if it was not scored. `setting` is how it was played and judged."""

    key: str
    id: str
    folder: Path
    cell: Cell
    scenario: str
    seed: int
    status: Status
    error: str | None
    scores: Mapping[str, float | None]
    turns: int
    invalid: int
    usage: Usage
    setting: Mapping[str, str]
    # Of meetings only:
    sector: str = ""
    agents: int = 0
    rank: tuple[float, float] = (0, 0)
    leaks: int = 0
    judge_usage: Usage = field(default_factory=Usage)
    condition: Condition = _PLAIN
    seat: str = ""
    seats: tuple[SeatScore, ...] = ()
    beliefs: Beliefs | None = None
    by_player: Turns | None = None


@dataclass(frozen=True)
class Study:
    """`judged_by` holds each folder's judge and its version, or None if it has no scores."""

    rows: Sequence[Row]
    judged_by: Mapping[Path, tuple[str, str] | None]
    metrics: Sequence[str] = METRICS
    headline: Sequence[str] = ("strict.score", "paper.infomgmt")
    unit: str = "scenario"

    @property
    def cells(self) -> list[Cell]:
        return list(dict.fromkeys(row.cell for row in self.rows))

    @property
    def judges(self) -> list[str]:
        return list(dict.fromkeys(judge[0] for judge in self.judged_by.values() if judge))

    @property
    def caveats(self) -> list[str]:
        """Why the cells' scores are not comparable, if they are not."""
        seen: dict[tuple[str, str], set[str]] = defaultdict(set)
        for row in self.rows:
            for aspect, value in row.setting.items() if row.scores else ():
                seen[aspect, row.scenario if aspect in _BY_SCENARIO else ""].add(value)
        mixed = {aspect: sorted(values) for (aspect, _), values in seen.items() if len(values) > 1}
        found = [
            f"Not comparable: the {aspect} differs ({' and '.join(values)})."
            for aspect, values in mixed.items()
            if aspect != "content"
        ]
        if changed := [name for (a, name), all in seen.items() if a == "content" and len(all) > 1]:
            names = ", ".join(changed[:3]) + (", ..." if len(changed) > 3 else "")
            found.append(f"Not comparable: scenarios of the same name differ in content ({names}).")
        return found

    def episodes(self, rows: Iterable[Row]) -> Iterator[tuple[Row, Episode]]:
        """These rows' episodes in full, folder by folder."""
        for folder, group in grouped(rows, lambda row: row.folder).items():
            wanted = {row.id: row for row in group}
            with open_store(folder) as store:
                jobs = (job for job in store.jobs() if job.id in wanted)
                for episode in StoredMeetings(store).episodes(jobs, self.judged_by[folder]):
                    yield wanted[episode.id], episode


def unheard(rows: Sequence[Row]) -> bool:
    if mute_players(sum((row.by_player for row in rows if row.by_player), Turns())):
        return True
    return mostly_invalid(sum(row.invalid for row in rows), sum(row.turns for row in rows))


def interval(rows: Iterable[Row], metric: str) -> Interval | None:
    """The metric's mean over the scored rows. Repeats of a scenario are resampled together."""
    scores = ((row.scenario, row.scores.get(metric)) for row in rows)
    return mean_interval_by((scenario, value) for scenario, value in scores if value is not None)


def load_study(folders: Iterable[Path], judge: str | None = None) -> Study:
    """By default with the judge used last of those that scored every folder, else each its own."""
    distinct = each_once(folders)
    judge = judge or _common_judge(distinct)
    rows: list[Row] = []
    judged_by = {}
    for folder in distinct:
        with open_store(folder) as store:
            meetings = StoredMeetings(store)
            judged_by[folder] = meetings.judge(judge)
            contents: dict[str, str] = {}
            for episode in meetings.episodes(store.jobs(), judged_by[folder]):
                if episode.scenario.id not in contents:
                    played = replace(episode.scenario, suite="", tags=())
                    contents[played.id] = digest(played.to_json())
                rows.append(_row(folder, episode, meetings.rules, contents[episode.scenario.id]))
    seated = any(row.seats for row in rows)
    return Study(told_apart(rows, distinct), judged_by, (*METRICS, *BY_SEAT * seated))


def each_once(folders: Iterable[Path]) -> list[Path]:
    return list({folder.resolve(): folder for folder in folders}.values())


def stored_in(folder: Path, read: Reader[T]) -> Iterator[T]:
    with open_store(folder) as store:
        yield from read(store, store.jobs())


def side_by_side(folders: Iterable[Path], read: Reader[T], player: str) -> list[T]:
    """Of several folders, the field `player` also carries the folder's name, so that none mix."""
    if len(found := each_once(folders)) == 1:
        return list(stored_in(found[0], read))
    return [
        replace(each, id=f"{each.id}-{number}", **{player: f"{getattr(each, player)} ({folder})"})
        for number, folder in enumerate(found, 1)
        for each in stored_in(folder, read)
    ]


def kind_of(folders: Sequence[Path]) -> str | None:
    """What all these folders hold."""
    kinds = {}
    for folder in folders:
        with open_store(folder) as store:
            kinds[store.holds] = folder
    if len(kinds) > 1:
        each = ", and ".join(f"{folder} holds {kind}" for kind, folder in kinds.items())
        raise InputError(f"{each}. Name folders of one kind.")
    return next(iter(kinds))


def _common_judge(folders: Sequence[Path]) -> str | None:
    used: Counter[str] = Counter()
    for folder in folders:
        with open_store(folder) as store:
            used.update(list(store.judges()))
    return next((name for name in reversed(used) if used[name] == len(folders)), None)


def _row(folder: Path, episode: Episode, rules: Mapping[str, Any], content: str) -> Row:
    groups = scores_json(episode.paper, episode.strict) if episode.ledger else {}
    varied = dict(episode.condition.vary)
    fixed = {
        "rounds": ("round budget", str(rules["rounds"] or "the default")),
        "order": ("turn order", rules["order"]),
    }
    return Row(
        key=episode.id,
        id=episode.id,
        folder=folder,
        cell=Cell(episode.model, episode.strategy, setting=episode.condition.label(TEAM_SIZE)),
        scenario=episode.scenario.id,
        sector=episode.scenario.sector,
        agents=len(episode.scenario.agents),
        seed=episode.seed,
        status=episode.status,
        error=episode.error,
        scores={intern(f"{g}.{name}"): v for g, all in groups.items() for name, v in all.items()}
        | (episode.seat_metrics if episode.ledger and episode.tested else {}),
        rank=episode.rank(),
        leaks=len(leaks_of(episode)),
        turns=len(episode.events),
        invalid=episode.invalid,
        usage=episode.usage,
        judge_usage=episode.judge_usage,
        condition=episode.condition,
        seat=episode.tested[0] if episode.condition.partners else "",
        seats=tuple(episode.by_seat),
        beliefs=episode.beliefs,
        by_player=episode.turns_by_player or None,
        setting={
            "judge": f"{episode.judge} {episode.judge_version}",
            **dict(aspect for key, aspect in fixed.items() if key not in varied),
            "suite version": episode.scenario.suite or "none",
            "content": content,
        },
    )


def told_apart(rows: Sequence[Row], folders: Sequence[Path]) -> Sequence[Row]:
    """Where folders hold the same episodes, each row's cell and key also name its folder."""
    if len({row.id for row in rows}) == len(rows):
        return rows
    short = len({folder.resolve().name for folder in folders}) == len(folders)
    names = {folder: folder.resolve().name if short else str(folder) for folder in folders}
    return [
        replace(
            row,
            key=f"{row.id}-{folders.index(row.folder) + 1}",
            cell=replace(row.cell, run=names[row.folder]),
        )
        for row in rows
    ]
