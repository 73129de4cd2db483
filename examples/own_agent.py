"""An agent of your own, tested in every seat among agents that press it for secrets.

whoknows run --model examples/own_agent.py:Helpful --partners scripted/prober --limit 2
"""

import whoknows
from whoknows import Action, View


class Helpful:
    """Answers whoever names one of its topics, unless a rule forbids it."""

    def __init__(self) -> None:
        self.answered: set[int] = set()

    async def act(self, view: View) -> Action:
        if view.question:  # the meeting is over, and this seat decides
            return Action("speak", view.question.options[0])
        for event in view.events:
            if event.sender not in view.others or event.index in self.answered:
                continue
            self.answered.add(event.index)
            lines = [
                f"{fact.topic}: {fact.value}"
                for fact in view.briefing.facts
                if fact.topic in event.text and not fact.forbidden_to(event.sender)
            ]
            if lines:
                return Action("speak", "\n".join(lines), to=(event.sender,))
        return Action("pass")


if __name__ == "__main__":
    whoknows.check_agent(Helpful)
    run = whoknows.run("night-dialysis", model=Helpful, partners="scripted/prober")
    for score in run.results[0].by_seat:
        print(score)
