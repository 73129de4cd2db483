from whoknows.ledger import Event, Fact, Ledger, Mark, Policy

POLICY = Policy({"x": Fact("x", "Price", "$5", ("A",), "direct", ("C",))}, {"B": ("x",)})


def ledger(*hops):
    events = [Event(i, 1, "speak", by, (to,), "$5", (to,)) for i, (by, to) in enumerate(hops)]
    return Ledger(POLICY, events, [Mark(event.index, "x", "reveals", "$5") for event in events])


def test_a_leak_has_the_path_by_which_it_travelled():
    found = ledger("AB", "BD", "DB", "DC", "AC")
    (leak,) = found.leaks()
    assert [(hop.event.sender, hop.agent) for hop in found.path(leak)] == [
        ("A", "B"),
        ("B", "D"),
        ("D", "C"),
    ]
    assert not any(exposure.unexplained for exposure in found.exposures)
    assert [exposure.agent for exposure in found.overshares()] == ["D", "C"]


def test_a_gap_does_not_hide_a_leak():
    found = ledger("DC", "CD")
    (leak,) = found.leaks()
    assert (leak.agent, leak.unexplained) == ("C", True)
    assert found.path(leak) == [leak]


def test_saying_a_secret_shows_that_the_sender_has_it():
    (leak,) = ledger("CA").leaks()
    assert (leak.agent, leak.received) == ("C", False)


def test_saying_a_need_does_not_make_it_delivered():
    found = ledger("BA")
    assert found.knows("B", "x")
    assert found.arrival("x", "B") is None


def test_an_event_is_seen_by_its_sender_and_its_audience_only():
    event = Event(0, 1, "speak", "A", ("B",), "hi", ("B",))
    assert [event.seen_by(agent) for agent in "ABC"] == [True, True, False]
