"""The trials that one command asks for, as jobs of a run."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import chain, product
from typing import Any

from whoknows.errors import InputError
from whoknows.files import slug, suggest
from whoknows.models import ModelSpec, resolve
from whoknows.room import camera, pcm, protocol, vlm
from whoknows.room.agent import Agent
from whoknows.room.scripted import SCRIPTED
from whoknows.room.trials import PROTOCOL, layout_of
from whoknows.room.world import BOXES, LAYOUTS, Layout
from whoknows.runs import Job, Models, Part, Record, digest

CONDITIONS = tuple(product(("partner", "adversary"), (0, 1)))


@dataclass(frozen=True, slots=True)
class Seat:
    """An agent as it was named. `spec` is its model, if it calls one."""

    label: str
    spec: ModelSpec | None = None

    @classmethod
    def named(
        cls, name: str, part: str, aliases: Mapping[str, ModelSpec], base_url: str | None
    ) -> "Seat":
        known = ["pcm", *(f"scripted/{each}" for each in SCRIPTED[part])]
        if name in known:
            return cls(name)
        try:
            spec = resolve(name.removeprefix("pcm+"), aliases, base_url)
        except InputError as error:
            raise InputError(
                f"--{part} takes pcm, pcm+MODEL, MODEL or scripted/NAME. {error}"
            ) from None
        if spec.provider == "scripted":
            raise InputError(f"{name!r} cannot be the {part}. {suggest(name, known)}")
        return cls("pcm+" * name.startswith("pcm+") + spec.label, spec)

    @property
    def is_pcm(self) -> bool:
        return self.label.partition("+")[0] == "pcm"

    def fingerprint(self) -> dict[str, Any]:
        templates = () if self.spec is None else pcm.TEMPLATES if self.is_pcm else vlm.TEMPLATES
        prompts = digest([path.read_text(encoding="utf-8") for path in templates])
        if self.is_pcm:
            return {"prompts": prompts, "pcm": pcm.VERSION}
        return {"prompts": prompts, "camera": camera.VERSION} if self.spec else {}


@dataclass(frozen=True)
class Plan:
    """Each knower with each seeker, for `trials` that take the conditions in turn."""

    knowers: Mapping[str, Seat]
    seekers: Mapping[str, Seat]
    trials: int
    seed: int
    physiology: float
    text_only: bool
    wary: bool

    def __post_init__(self) -> None:
        if not 0 <= self.physiology <= 1:
            raise InputError(f"--physiology takes a weight from 0 to 1, not {self.physiology}.")

    @property
    def seats(self) -> list[Seat]:
        return [*self.knowers.values(), *self.seekers.values()]

    @cached_property
    def _layouts(self) -> list[Layout]:
        """All of them, with the reward's box alternating, so that any first part is balanced."""
        dice = random.Random(self.seed)
        halves = [[each for each in LAYOUTS if each.reward == box] for box in BOXES]
        shuffled = [dice.sample(half, len(half)) for half in dice.sample(halves, 2)]
        return list(chain.from_iterable(zip(*shuffled, strict=True)))

    def parts(self) -> Iterator[Part]:
        settings = {"physiology": self.physiology, "text_only": self.text_only, "wary": self.wary}
        yield Part(*PROTOCOL, settings)
        for seat in self.seats:
            yield Part("agent", seat.label, seat.fingerprint())
            if seat.spec:
                yield Part("model", seat.spec.label, seat.spec.identity())

    def name(self) -> str:
        """A folder name that the same plan always gets, and no other."""
        parts = [(part.kind, part.name, part.body) for part in self.parts()]
        key = digest((parts, len(self.knowers), self.seed))[:8]
        return f"room-{slug(next(iter(self.knowers)))}-{key}"

    def jobs(self) -> Iterator[Job]:
        for count, knower, seeker in product(range(self.trials), self.knowers, self.seekers):
            number, (role, order) = count // len(CONDITIONS), CONDITIONS[count % len(CONDITIONS)]
            spec = {"knower": knower, "seeker": seeker, "role": role, "order": order}
            spec |= {"seed": self.seed, "number": number}
            seats = (self.knowers[knower], self.seekers[seeker])
            models = tuple(dict.fromkeys(seat.spec.label for seat in seats if seat.spec))
            layout = asdict(self._layouts[number % len(LAYOUTS)])
            yield Job(f"{role}-{order}-{digest(spec)[:10]}", spec | {"layout": layout}, models)

    async def play(self, job: Job, models: Models, record: Record) -> None:
        spec, layout = job.spec, layout_of(job)
        knower = self._agent(self.knowers[spec["knower"]], "knower", models)
        seeker = self._agent(self.seekers[spec["seeker"]], "seeker", models)
        # The seed reaches the seeker's model, so it rests on nothing that the seeker cannot see.
        seen = (self.seed, layout.knower, layout.seeker, spec["number"] // len(LAYOUTS))
        seed = int(digest(seen), 16)
        await protocol.play(
            layout, spec["role"], spec["order"], knower, seeker, self.physiology, seed, record
        )

    def _agent(self, seat: Seat, part: str, models: Models) -> Agent:
        model = models(seat.spec.label) if seat.spec else None
        if seat.is_pcm:
            return pcm.Pcm(model)
        if model is None:
            return SCRIPTED[part][seat.label.removeprefix("scripted/")]()
        return vlm.Vlm(model, text_only=self.text_only, wary=self.wary)
