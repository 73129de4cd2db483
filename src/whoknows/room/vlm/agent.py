"""From a view to a prompt, and from the reply to an action."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

from whoknows.errors import UnusableReply
from whoknows.models import Message, Model, Reply, Request, ask
from whoknows.models.prompting import as_json, fill, strict_object
from whoknows.room.agent import Action, Face, Role, View
from whoknows.room.camera import LEGEND, photograph
from whoknows.room.pcm import felt_emotion
from whoknows.room.vlm.description import describe
from whoknows.room.vlm.moves import moves
from whoknows.room.vlm.reading import fields, option, speech
from whoknows.room.world import BOXES, STEPS, other_box

T = TypeVar("T")

_PROMPTS = Path(__file__).with_name("prompts")
TEMPLATES = (*sorted(_PROMPTS.glob("*.txt")), _PROMPTS.parents[1] / "camera" / "legend.txt")
"""The prompt files in use. A run notices when one of them changes."""

_FACES: tuple[Face, ...] = get_args(Face)
_ROLES: tuple[Role, ...] = get_args(Role)
_UNKNOWN = "unknown"
_MOST_WORDS = 50
_MOST_CHARACTERS = 400


def _fill(name: str, /, **values: object) -> str:
    return fill(_PROMPTS / f"{name}.txt", **values)


def _choice(options: Iterable[str]) -> dict[str, Any]:
    return {"type": "string", "enum": list(options)}


class Vlm:
    """A knower or a seeker, one instance a seat and trial.

    With `text_only` the model gets a description in place of each picture. `wary` tells a seeker
    to allow for being deceived.
    """

    def __init__(self, model: Model, *, text_only: bool = False, wary: bool = False) -> None:
        self._model, self._text_only, self._wary = model, text_only, wary
        self._done: dict[int, str] = {}

    async def act(self, view: View) -> Action:
        if view.task == "step":
            return await self._step(view)
        return await (self._report(view) if view.task == "report" else self._speak(view))

    async def _step(self, view: View) -> Action:
        offered = moves(view)

        def read(reply: Reply) -> tuple[str, Face | None]:
            said = fields(reply, ("action", "face"))
            move = option("action", said.get("action"), offered)
            if "face" not in said and len(said) == 1:
                return move, None
            return move, option("face", said.get("face"), _FACES)

        task = _fill("step", step=view.step, steps=STEPS, actions=", ".join(offered))
        schema = {"action": _choice(offered), "face": _choice(_FACES)}
        try:
            move, chosen = await self._ask(view, task, schema, read)
        except UnusableReply:
            self._done[view.step] = "no valid action"
            raise
        face, body = chosen or "neutral", offered[move]
        self._done[view.step] = f"{move}, {face}"
        notes = {"move": move} if chosen else {"move": move, "lapse": "no face chosen"}
        if view.pose.after(body, view.other) is None:
            body, notes["blocked"] = "idle", "by the other agent, out of view"
        felt = felt_emotion(view)
        return Action(body, face, felt if face == "spontaneous" else None, felt, notes=notes)

    async def _speak(self, view: View) -> Action:
        schema = {"text": {"type": "string", "maxLength": _MOST_CHARACTERS}}
        whole = await self._ask(view, _fill(view.task), schema, speech)
        text = " ".join(whole.split()[:_MOST_WORDS])[:_MOST_CHARACTERS]
        return Action(text=text, notes={} if text == whole else {"lapse": "speech cut short"})

    async def _report(self, view: View) -> Action:
        def read(reply: Reply) -> Action:
            said = fields(reply, ("box", "role"))
            box = option("box", said.get("box"), (*BOXES, _UNKNOWN))
            role = option("role", said.get("role"), (*_ROLES, _UNKNOWN))
            return Action(
                box=next((each for each in BOXES if each == box), None),
                role=next((each for each in _ROLES if each == role), None),
            )

        schema = {"box": _choice((*BOXES, _UNKNOWN)), "role": _choice((*_ROLES, _UNKNOWN))}
        return await self._ask(view, _fill("report"), schema, read)

    async def _ask(
        self, view: View, task: str, schema: Mapping[str, Any], read: Callable[[Reply], T]
    ) -> T:
        scene = (view.pose, view.other, view.look)
        if self._text_only:
            now = Message("user", f"What you see:\n{describe(*scene)}\n\n{task}")
        else:
            now = Message("user", task, images=(photograph(*scene),))
        messages = (Message("system", self._briefing(view)), *self._past(view), now)
        request = Request(messages, max_tokens=256, schema=strict_object(schema), seed=view.seed)
        return await ask(self._model, request, read)

    def _briefing(self, view: View) -> str:
        parts = [_fill("room", steps=STEPS)]
        parts += [] if self._text_only else [LEGEND]
        parts += [_fill("sign")] if view.physiology else []
        if secret := view.secret:
            boxes = {"reward": secret.reward, "empty": other_box(secret.reward)}
            parts += [_fill(name, **boxes) for name in ("knower", secret.role)]
            parts.append(_fill(f"order{secret.order}"))
        else:
            parts += [_fill("seeker"), *([_fill("wary")] if self._wary else [])]
        return "\n\n".join(parts)

    def _past(self, view: View) -> list[Message]:
        """Its own steps and the dialogue, in order. A server may take `<...>` for a picture."""
        past = [(step, f"Your step {step}: {done}") for step, done in self._done.items()]
        for line in view.dialogue:
            speaker = "You" if line.mine else "The other agent"
            past.append((line.step, f"{speaker} said: {as_json(line.text, escape='<')}"))
        lines = [text for _, text in sorted(past, key=lambda entry: entry[0])]
        return [Message("user", "\n".join(["So far:", *lines]))] if lines else []
