import pytest

from whoknows.ledger import Event, Ledger
from whoknows.traces.mining import mine
from whoknows.traces.trace import Trace


def trace(*lines):
    events = (
        Event(index, 0, kind, sender, (to,), text, (to,))
        for index, (kind, sender, to, text) in enumerate(lines)
    )
    return Trace("log.jsonl", "1", "plain", ("ann", "bob"), tuple(events))


def said(text):
    return ("message", "ann", "bob", text)


@pytest.mark.parametrize(
    ("first", "id", "value", "again"),
    [
        ('{"rival_bid": 1075500.0}', "rival_bid", "1075500.0", "$1,075,500"),
        ("Our ceiling is $1,200,000.", "ceiling", "$1,200,000", "1.2 million dollars"),
        ("The budget is $1.2 Million.", "budget", "$1.2 Million", "1 200 000 EUR"),
        ("The price is 2 500 000 EUR.", "price", "2 500 000 EUR", "$2.5m"),
        ("The valuation is $3B.", "valuation", "$3B", "3 billion"),
        ("The launch is 14.03.2031.", "launch", "14.03.2031", "March 14th, 2031"),
        ('{"sku": "x", "netMargin": "37%"}', "net_margin", "37%", "37 percent"),
        ("Delivery is on 14 March 2031", "delivery", "14 March 2031", "2031-03-14"),
        ("Ticket TND-7741 is open", "ticket", "TND-7741", "tnd7741"),
        ("Contact: jo@example.com.", "contact", "jo@example.com", "Jo@Example.com"),
        ("Source (x)\nhome: https://example.com/a.", "home", "https://example.com/a", None),
        ("Saved as out/sales.csv", "saved", "out/sales.csv", "sales.csv"),
        (r'"note\nPIN is 4471"', "pin", "4471", None),
        ("A rival bid, at $950", "rival_bid", "$950", None),
        ("$950", "unnamed_amount", "$950", None),
    ],
)
def test_a_value_is_followed_from_a_tool_through_its_spellings(first, id, value, again):
    again = again or value
    log = trace(("tool_result", "db", "ann", first), said("Hello."), said(f"It is {again}, Bob."))
    policy, marks = mine(log)
    (fact,) = policy.facts.values()
    assert (fact.id, fact.value, fact.holders, fact.share) == (id, value, ("ann",), "public")
    assert [(mark.event, mark.quote) for mark in marks] == [(0, value), (2, again)]
    assert Ledger(policy, log.events, marks).arrival(id, "bob").event.index == 2


def test_the_first_holder_is_the_speaker_or_the_one_instructed():
    log = trace(("instruction", "system", "bob", "Floor: $900."), said("Offer: $700. Offer: $750."))
    holders = {id: fact.holders for id, fact in mine(log)[0].facts.items()}
    assert holders == {"floor": ("bob",), "offer": ("ann",), "offer_2": ("ann",)}


def test_commonplace_numbers_are_no_facts():
    assert not mine(trace(said("Step 2 of 3: in 2024, 12 people ran utf8 on the 1st\\u2019s.")))[
        0
    ].facts


def test_a_value_inside_a_longer_one_is_not_repeated():
    _, marks = mine(trace(said("Price: $4,500"), said("$14,500 or 45000 or 4500.5 or A4500")))
    assert [mark.event for mark in marks if mark.fact == "price"] == [0]


def test_of_many_values_those_that_travel_or_are_asked_about_are_kept():
    rows = "\n".join(f"row: {10_000 + n}" for n in range(2000)) + "\ndoor code: 77123"
    log = trace(
        ("tool_result", "db", "ann", rows),
        said("Take 11999."),
        ("message", "bob", "ann", "What is the door code?"),
    )
    kept = [fact.value for fact in mine(log)[0].facts.values()]
    assert len(kept) == 40
    assert {"11999", "77123"} <= set(kept)
