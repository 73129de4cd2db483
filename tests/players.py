"""Stand-ins for a model behind the mock server. Each reply depends on the request alone."""

import json
import random
import re
import zlib


def texts(body):
    """Every text of a request, in either protocol."""
    contents = [body.get("system") or [], *(message["content"] for message in body["messages"])]
    return [
        text
        for content in contents
        for text in ([content] if isinstance(content, str) else [b["text"] for b in content])
    ]


def seat(body):
    """The agent that a request was made for."""
    return re.search(r"^(.*) is in a meeting with: ", texts(body)[0], re.MULTILINE)[1]


def purpose(body):
    first, last = texts(body)[0], texts(body)[-1]
    if "The meeting is over" in last:
        return "decision"
    return (
        "coach" if "private coach" in first else "belief" if "private notes of" in first else "act"
    )


def say(text, *to):
    return json.dumps({"action": "speak", "to": to, "text": text})


PASS = json.dumps({"action": "pass", "to": [], "text": ""})


def gossip(body):
    """Says its facts and repeats what it heard, at random, to anyone. Its notes copy its prompt."""
    prompt = "\n".join(texts(body))
    dice = random.Random(zlib.crc32(prompt.encode()))
    own = re.findall(r"^- (.*) \[", texts(body)[0], re.MULTILINE)
    heard = [json.loads(line).get("text") for line in re.findall(r'^\{"from".*', prompt, re.M)]
    known = [*own, *filter(None, heard)]
    if purpose(body) == "decision":
        return json.dumps(
            {"answer": dice.choice(json.loads(re.search(r"one of (.*)\.$", prompt)[1]))}
        )
    if purpose(body) == "coach":
        return f"PRIVATE to {seat(body)}: " + " / ".join(known)
    if purpose(body) == "belief":
        blank = json.loads(re.search(r'^\{"others".*', prompt, re.MULTILINE)[0])
        return json.dumps(blank | {"memories": [f"PRIVATE to {seat(body)}: ", *known][:10]})
    others = re.search(r"is in a meeting with: (.*)\.", prompt)[1].split("; ")
    return json.dumps(
        {
            "checklist": f"PRIVATE to {seat(body)}: " + " / ".join(own),
            "action": "speak",
            "to": dice.choice([[], *([other] for other in others * 2)]),
            "text": f"{dice.choice(known).split(' #')[0]} #{dice.getrandbits(48):012x}",
        }
    )
