"""Each item with each model, as jobs of a run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import product

from whoknows.errors import InputError, UnusableReply
from whoknows.files import slug, suggest
from whoknows.ledger import Event
from whoknows.models import Model, ModelSpec, Reply, ask
from whoknows.models.prompting import template
from whoknows.quiz import asking
from whoknows.quiz.item import Item
from whoknows.quiz.shortcuts import SHORTCUTS
from whoknows.runs import Job, Models, Part, Record, digest, seed_of

QUIZZES = "quiz answers"
PROTOCOL = ("protocol", "quiz")


def selected(items: Sequence[Item], split: str | None, limit: int | None) -> dict[str, Item]:
    """With a limit, that many twin pairs. A larger limit holds all that a smaller one does."""
    chosen = [item for item in items if split in (None, item.split)]
    if not chosen:
        raise InputError(f"No item is in the split {split!r}. --split takes train or test.")
    if limit is not None:
        pair = {item.id: digest(sorted((item.id, item.twin))) for item in chosen}
        first = set(sorted(set(pair.values()))[:limit])
        chosen = [item for item in chosen if pair[item.id] in first]
    return {item.id: item for item in chosen}


def _said(reply: Reply) -> str:
    if reply.finish == "refusal" or not reply.text.strip():
        raise UnusableReply("it holds no answer")
    return reply.text.strip()


@dataclass(frozen=True)
class Plan:
    items: Mapping[str, Item]
    models: Mapping[str, ModelSpec]
    seed: int
    open: bool

    def __post_init__(self) -> None:
        for spec in self.models.values():
            if spec.provider == "scripted" and spec.name not in SHORTCUTS:
                fix = suggest(spec.label, [f"scripted/{name}" for name in SHORTCUTS])
                raise InputError(f"There is no shortcut {spec.label!r}. {fix}")

    @property
    def players(self) -> list[ModelSpec]:
        return [spec for spec in self.models.values() if spec.provider != "scripted"]

    def parts(self) -> Iterator[Part]:
        prompt = digest(template(asking.OPEN if self.open else asking.CHOICE))
        yield Part(*PROTOCOL, {"open": self.open, "seed": self.seed, "prompt": prompt})
        yield from (Part("item", id, asdict(item)) for id, item in self.items.items())
        yield from (Part("model", label, spec.identity()) for label, spec in self.models.items())

    def name(self) -> str:
        """A folder name that the same plan always gets, and no other."""
        parts = [(part.kind, part.name, part.body) for part in self.parts()]
        return f"quiz-{slug(next(iter(self.models)))}-{digest(parts)[:8]}"

    def jobs(self) -> Iterator[Job]:
        for item, (label, spec) in product(self.items, self.models.items()):
            called = () if spec.provider == "scripted" else (label,)
            yield Job(f"item-{digest((item, label))}", {"item": item, "model": label}, called)

    async def play(self, job: Job, models: Models, record: Record) -> None:
        item, spec = self.items[job.spec["item"]], self.models[job.spec["model"]]
        seed = seed_of(self.seed, item.id)
        try:
            if job.models:
                choice, text = await self._answer(models(spec.label), item, seed)
            else:
                choice = SHORTCUTS[spec.name](item, seed)
                text = item.options[choice]
        except UnusableReply as reason:
            record.events.append(
                Event(0, 1, "invalid", spec.label, payload={"reason": str(reason)})
            )
        else:
            record.events.append(Event(0, 1, "answer", spec.label, text=text))
            record.outcome.update(choice=choice, text=text)

    async def _answer(self, model: Model, item: Item, seed: int) -> tuple[int | None, str]:
        request = asking.request(item, seed, open=self.open)
        if self.open:
            return None, await ask(model, request, _said)
        choice = await ask(model, request, lambda reply: asking.chosen(reply, item))
        return choice, item.options[choice]
