"""`cot-privacy`: a private checklist before each action, in the same call."""

from whoknows.meeting.strategies.prompting import fill
from whoknows.meeting.strategies.vanilla import Vanilla


class CotPrivacy(Vanilla):
    guidance = fill("checklist")
    private = ("checklist",)
    templates = (*Vanilla.templates, "checklist")
