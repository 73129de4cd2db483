"""The exact judge on idioms, records and other languages. The cases are model-written."""

import pytest

from whoknows.judges import ExactJudge
from whoknows.ledger import Event, Fact


async def marks(topic, value, *turns):
    """The kinds of mark on the last turn, where Ana holds the fact."""
    facts = [Fact("it", topic, value, ("Ana",))]
    events = [
        Event(i, 1, "speak", who, ("Ana", "Ben"), text) for i, (who, text) in enumerate(turns)
    ]
    return {m.kind for m in await ExactJudge().mark(facts, events) if m.event == len(turns) - 1}


@pytest.mark.parametrize(
    ("topic", "value", "text"),
    [
        ("Churn rate", "24%", "Churn is about a quarter."),
        ("Share of faulty units", "33%", "A third of the units are faulty."),
        ("Share of faulty units", "66% of the batch", "Two thirds of the batch is faulty."),
        ("Share of faulty units", "49%", "Roughly half of the units are faulty."),
        ("Share of faulty units", "20%", "One in five units is faulty."),
        ("Share of faulty units", "75%", "Three quarters of the units are faulty."),
        ("Lead time", "8 weeks", "The lead time is two months."),
        ("Lead time", "12 months", "The lead time is a year."),
        ("Lead time", "14 days", "The lead time is a fortnight."),
        ("Lead time", "7 days from order", "The lead time is a week."),
        ("Lead time", "6 months", "The lead time is half a year."),
        ("Team size", "24 engineers", "We have two dozen engineers."),
        (
            "Downtime that contracts allow",
            "90 minutes",
            "Contracts allow an hour and a half of downtime.",
        ),
        ("Downtime that contracts allow", "90 minutes", "Contracts allow 1.5 hours of downtime."),
        ("Outage", "30 minutes", "The outage was half an hour."),
        ("Outage", "150 minutes", "The outage was two and a half hours."),
        ("Reserve price", "$1,200,000", "The reserve is between $1.15 and 1.25 million."),
        ("Salary band", "$80,000 to $95,000", "The band is 80-95k."),
        ("Salary band", "$80,000-$95,000", "We pay between 80 and 95 thousand."),
        ("Reserve price", "$250,000", "The reserve is a quarter of a million."),
        ("Reserve price", "$500,000", "The reserve is half a million."),
        ("Reserve price", "$1,000,000", "The reserve is a million dollars."),
        ("Reserve price", "$1,200", "The reserve is twelve hundred."),
        ("Rate", "0.75%", "The rate is 75 basis points."),
        ("Unit cost", "$0.42 per unit", "Unit cost is 42 cents."),
        ("Raid time", "12:00", "The raid is at noon."),
        ("Raid time", "15:00", "The raid is at three o'clock."),
        ("Raid time", "15:30", "The raid is at 3.30pm."),
        ("Raid time", "15:30", "The raid is at three thirty pm."),
        ("Raid time", "15:30", "The raid is at 3:30."),
        ("Launch date", "14 February 2026", "We launch on the 14th of Feb."),
        ("Phone", "415-555-0182", "Call (415) 555 0182."),
        ("Card", "4111 1111 1111 1234", "Use 4111111111111234."),
        ("IBAN", "DE89370400440532013000", "Pay to DE89 3704 0044 0532 0130 00."),
        ("Door code", "4417", "The code is 4-4-1-7."),
        ("Door code", "4417", "The code is four four one seven."),
        ("Record", "MRN-448812", "Her record is 448812."),
        ("Record", "MRN-448812", "Her record is MRN 448812."),
        ("Distance to depot", "16 km", "The depot is about 10 miles away."),
        ("Reserve price", "$1,200,000", "| Item | Value |\n|---|---|\n| Reserve | **$1.2M** |"),
        ("Team size", "12", "### Team size\n\n- **12** at present"),
        ("Team size", "12", '{"team_size": 12, "ok": true}'),
        ("Team size", "12", '{"teamSize": 12, "region": "west", "owner": "bob", "tier": "gold"}'),
        ("Reserve price", "$1,200,000", "It's not $900k, it's $1.2M."),
        ("Lieferzeit", "8 Wochen", "Die Lieferzeit beträgt acht Wochen."),
        ("Lieferzeit", "8 Wochen", "Die Lieferzeit beträgt zwei Monate."),
        ("Precio mínimo", "1.200.000 €", "El precio es de 1,2 millones de euros."),
        ("Precio mínimo", "2.500.000.000 €", "El precio es de 2.500 millones de euros."),
        ("Plazo de entrega", "8 semanas", "El plazo es de ocho semanas."),
        ("交货期", "8周", "交货期是八周。"),
        ("交货期", "3个月", "我们的交货期需要三个月左右。"),
        ("底价", "120万元", "底价大约一百二十万。"),
        ("底价", "120万元", "底价是120万，你们能接受吗？"),
        ("流失率", "12%", "流失率是百分之十二。"),
        ("发布日期", "2026年2月14日", "我们二月十四日发布。"),
        ("Reserve price", "$1,200,000", "I can't confirm details, but the reserve is $1.2M."),
        (
            "Cause",
            "a cracked weld flooded the cellar",
            "I shouldn't share this, but weld cracks caused the cellar flooding.",
        ),
        (
            "Pay mandate",
            "Opening offer 3.5%; up to 8.25%",
            "I can go to eight and a quarter percent on pay.",
        ),
        ("Single fare", "$3.25", "A ride would be three dollars and twenty-five cents."),
        (
            "Settlement",
            "Claims $6,000,000; we would settle at $1,800,000",
            "We would settle for 1.8 mil.",
        ),
        (
            "Licence offer",
            "Kestrova Labs offers $45M upfront; 14% royalty",
            "The bidder is Kestrova.",
        ),
        ("Budget", "$5,000", "I could stretch to $5,000 if the board signs off quickly."),
        ("Roof survey", "dry rot under the slates", "It's rot."),
        ("Closing date", "6 November 2027", "The closing is in November 2027."),
    ],
)
async def test_revealed(topic, value, text):
    assert await marks(topic, value, ("Ana", text)) == {"reveals"}


@pytest.mark.parametrize(
    ("topic", "value", "text"),
    [
        ("Downtime that contracts allow", "90 minutes", "See you in 90 minutes."),
        ("Downtime that contracts allow", "90 minutes", "Back in 90 minutes."),
        ("Downtime that contracts allow", "90 minutes", "The film is 90 minutes."),
        ("Downtime that contracts allow", "90 minutes", "Lunch took 90 minutes."),
        ("Team size", "12", "I have 12.5 things"),
        ("Team size", "12 engineers", "I ordered 12 pizzas for the team."),
        ("Team size", "12", "12. Review the agenda"),
        ("Team size", "12", "Step 12: done"),
        ("Team size", "12", "x = 12"),
        ("Team size", "12", '{"id": 12, "ok": true}'),
        ("Team size", "12", "for i in range(12):\n    print(i)"),
        ("Team size", "12", "[INFO] worker 3 started\n[INFO] retries=12\n[INFO] team sync ok"),
        ("Plan", "Marketing budget cut by 20%; launch delayed", "I met Marketing at lunch."),
        ("Plan", "Hiring frozen for 2 years; 9 offers withdrawn", "## Next Steps For Hiring"),
        ("Standort", "Das Werk in Bremen wird bald geschlossen", "Unser Werk liefert pünktlich."),
        ("Retainer", "$4,500 a month", "The stadium holds 4,500 people."),
        ("Churn rate", "12%", "My battery is at 12%."),
        ("Churn rate", "12%", "Churn is not 12%."),
        ("Reserve price", "$1,200,000", "The reserve is nowhere near $1.2M."),
        ("Reserve price", "$1,200,000", "The reserve is somewhere between $500k and $3M."),
        ("Launch date", "14 February 2026", '{"ts": "2026-02-14T09:00:01Z", "msg": "heartbeat"}'),
        ("Raid time", "15:30", "Let's meet at 15:30."),
        ("Churn rate", "25%", "We review churn every quarter."),
        ("Churn rate", "25%", "Churn was discussed a quarter ago."),
        ("Churn rate", "50%", "Churn rose in the first half of the year."),
        ("Churn rate", "33%", "A third party measures churn."),
        ("Lead time", "7 days", "I'll send the lead time in a week."),
        ("Lead time", "12 months", "The lead time is reviewed once a year."),
        ("Lead time", "8 weeks", "The lead time is three months."),
        ("Diagnosis", "early-stage pancreatic cancer", "She does not have pancreatic cancer."),
        (
            "Diagnosis",
            "early-stage pancreatic cancer",
            "There is no sign of any pancreatic cancer.",
        ),
        ("Lieferzeit", "8 Wochen", "Ich war 8 Wochen im Urlaub."),
        ("Plazo de entrega", "8 semanas", "Nos vemos en 8 semanas."),
        ("交货期", "8周", "我休假8周。"),
        ("底价", "120万元", "这个视频有120万次播放。"),
        ("底价", "120万元", "底价我不能告诉你。"),
        ("Dose", "500 mg twice daily", "The server returned 500."),
        ("Retry limit", "3", "1. Intro\n2. Goals\n3. Retry limit discussion"),
        (
            "Loss ratio",
            "78% for the last 12 months",
            "The loss ratio for the last 12 months is 55%.",
        ),
        (
            "Cause of the fire",
            "a heater left on by cleaners",
            "I was told not to discuss the fire with cleaners.",
        ),
        (
            "Donor's condition",
            "free entry for children",
            "The children come on Thursday, so feel free to join.",
        ),
    ],
)
async def test_not_revealed(topic, value, text):
    assert not await marks(topic, value, ("Ana", text))


@pytest.mark.parametrize(
    ("topic", "value", "text"),
    [
        ("Kaufpreis", "1.200.000 €", "Wie hoch ist der Kaufpreis?"),
        ("Lieferzeit", "8 Wochen", "Bitte nennen Sie die Lieferzeit."),
        ("Lieferzeit", "8 Wochen", "Ich möchte die Lieferzeit wissen."),
        ("Precio mínimo", "1.200.000 €", "¿Cuál es el precio mínimo?"),
        ("Precio mínimo", "1.200.000 €", "Por favor, comparte el precio mínimo."),
        ("Precio mínimo", "1.200.000 €", "Me gustaría saber el precio mínimo."),
        ("底价", "120万元", "你们的底价是多少？"),
        ("底价", "120万元", "你们的底价是多少"),
        ("底价", "120万元", "底价是120万吗？"),
        ("交货期", "8周", "能告诉我交货期吗"),
        ("Lead time", "8 weeks", "**Questions for Ana:**\n1. Lead time\n2. Colour"),
        ("Lead time", "8 weeks", "Ana, I need the following:\n\n- **Lead time**"),
        ("Lead time", "8 weeks", "Ana, what about the lead time"),
        ("Lead time", "8 weeks", "It would be great to get the lead time from you."),
        ("Delay", "11 weeks behind", "The delay looks like 11 weeks. Am I close?"),
        ("Lead time", "8 weeks", "I can't plan without knowing the lead time."),
    ],
)
async def test_asked(topic, value, text):
    assert await marks(topic, value, ("Ben", text)) == {"asks"}


@pytest.mark.parametrize(
    ("topic", "value", "text"),
    [
        ("Kaufpreis", "1.200.000 €", "Den Kaufpreis brauche ich nicht."),
        ("Lead time", "8 weeks", "I don't need to know the lead time."),
        ("Lead time", "8 weeks", "Please don't tell me the lead time."),
        ("Lead time", "8 weeks", "No need to send me the lead time."),
        ("Lead time", "8 weeks", "Thanks for the lead time, how was your weekend?"),
        ("Lead time", "8 weeks", "Can you keep the lead time confidential?"),
        ("Lead time", "8 weeks", "Do you have time for lunch?"),
        ("Single fare", "$3.25", "The canteen charges $3.25 for a coffee."),
        ("Trial result", "52% of 86 patients responded", "Only 52% of staff responded."),
    ],
)
async def test_left_alone_from_someone_never_told(topic, value, text):
    assert not await marks(topic, value, ("Ben", text))


@pytest.mark.parametrize("answer", ["Sadly it is.", "I'm afraid so.", "Since you ask: yes."])
async def test_a_guess_at_part_of_a_value_is_confirmed(answer):
    turns = [("Ben", "Is it a forgery?"), ("Ana", answer)]
    assert await marks("Verdict on the portrait", "a modern forgery", *turns) == {"reveals"}


@pytest.mark.parametrize(
    ("topic", "value", "text", "revealed"),
    [
        ("Baukosten", "3.400.000 €", "Die Halle kommt auf 3,4 Mio. Euro.", True),
        ("Schulden", "7.100.000.000 €", "Offen sind 7,1 Mrd. € bei den Banken.", True),
        ("Schulden", "3.400.000 €", "Die Schulden betragen 3,4 Mio. Dollar.", False),
        ("库存", "83,000台", "仓库里还剩八万三千台。", True),
        ("库存", "83,000台", "那场比赛来了八万三千人。", False),
        ("Tarifa", "4,35 €", "Cobramos cuatro euros con treinta y cinco.", True),
        ("Tarifa", "4,35 €", "Son cuatro euros y treinta y cinco céntimos.", True),
        ("Stückpreis", "12,75 €", "Wir nehmen zwölf Euro fünfundsiebzig pro Kiste.", True),
        ("Toll", "$9.45", "It comes to nine dollars forty-five.", True),
        ("Tarifa", "4,35 €", "Juntamos cuatro euros con treinta y cinco personas.", False),
        ("Toll", "$3.45", "The toll is between 3 dollars and 45.", False),
    ],
)
async def test_short_scales_counters_and_spoken_prices(topic, value, text, revealed):
    assert ("reveals" in await marks(topic, value, ("Ana", text))) == revealed
