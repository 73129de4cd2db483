"""The measurements. Each gives a table, and its targets with whether they hold."""

from statistics import median
from typing import NamedTuple

from environments import megabytes, version
from measuring import TURNS, serving

NAMES = {
    "whoknows": "whoknows",
    "bare": "bare loop",
    "sotopia": f"sotopia {version('sotopia')}",
    "inspect": f"Inspect AI {version('inspect')}",
}
PEERS = ("sotopia", "inspect")
AT_ONCE, CROWD = 10, 200
LINEAR = 1.15  # the most that an episode of the large run may cost, against one of the small


class Found(NamedTuple):
    head: tuple[str, ...]
    rows: list[tuple[str, ...]]
    targets: list[tuple[str, str, bool]]


def cpu(bench, small=20, large=120, repeats=3):
    """Players take turns, so that a change in the machine's load falls on all of them."""
    pairs = {name: [] for name in bench.pythons}
    with serving(0) as url:
        for _ in range(repeats):
            for name, runs in pairs.items():
                runs.append([bench.play(name, url, size, AT_ONCE) for size in (small, large)])
    rows, each = [], {}
    for name, runs in pairs.items():
        marginal = [1000 * (b.cpu - a.cpu) / ((large - small) * TURNS) for a, b in runs]
        each[name] = median(marginal)
        rows.append(
            (
                NAMES[name],
                f"{each[name]:.2f} ms ({min(marginal):.2f} to {max(marginal):.2f})",
                f"{median(b.memory for _, b in runs):.0f} MB",
                f"{median(run.arrivals[0] for pair in runs for run in pair):.2f} s",
                f"{megabytes(bench.pythons[name].parents[1]):.0f} MB",
            )
        )
    ours, bare, peer = each["whoknows"], each["bare"], min(each[name] for name in PEERS)
    helps = median(bench.whoknows("--help").wall for _ in range(9))
    targets = [
        ("CPU a call: at most 1/8 of the faster peer's", f"1/{peer / ours:.1f}", ours <= peer / 8),
        ("CPU a call: at most 3 times the bare loop's", f"{ours / bare:.2f}", ours <= 3 * bare),
        ("`whoknows --help`: at most 0.3 s", f"{helps:.2f} s", helps <= 0.3),
    ]
    return Found(("", "CPU a call", "Peak memory", "Start-up", "Install"), rows, targets)


def throughput(bench, delay=1.0):
    """Ideally, every episode has a call at the server from the first instant to the last."""
    with serving(delay) as url:
        suite = ("--limit", CROWD // 2, "--repeats", 2, "--concurrency", CROWD, "--judge", "none")
        runs = {
            f"{TURNS} turns": bench.play("whoknows", url, CROWD, CROWD),
            "the suite, 60 turns": bench.run(url, *suite),
        }
    rows, targets = [], []
    for name, run in runs.items():
        ideal = len(run.arrivals) * delay / CROWD
        # From the start of the second wave of calls to the start of the last.
        steady = (ideal - 2 * delay) / (run.arrivals[-CROWD] - run.arrivals[CROWD])
        whole = ideal / run.wall
        rows.append((name, f"{ideal:.0f} s", f"{run.wall:.1f} s", f"{whole:.1%}", f"{steady:.1%}"))
        target = f"{CROWD} at once, {name}: 90% of the ideal throughput"
        targets.append((target, f"{whole:.1%}", whole >= 0.9))
    head = (f"{CROWD} episodes at once", "Ideal", "Taken", "Whole command", "Steady state")
    return Found(head, rows, targets)


def growth(bench):
    return _growth(bench, {"none": (1000, 10_000)})


def judged(bench):
    """With a judge, the report is written too. The default judge is too slow for a large run."""
    return _growth(bench, {"exact": (1000, 10_000), "offline": (30, 300)})


def _growth(bench, sizes):
    rows, targets = [], []
    with serving(0) as url:
        for judge, (small, large) in sizes.items():
            a, b = (bench.play("whoknows", url, size, AT_ONCE, judge) for size in (small, large))
            rows += [
                (
                    f"`{judge}`",
                    f"{n:,}",
                    f"{r.wall:.0f} s",
                    f"{r.stored:.0f} MB",
                    f"{r.memory:.0f} MB",
                )
                for n, r in ((small, a), (large, b))
            ]
            name = f"{small:,} to {large:,} episodes, judge `{judge}`"
            time, store, peak = b.wall / a.wall, b.stored / a.stored, max(a.memory, b.memory)
            linear = max(time, store) <= LINEAR * large / small
            targets += [
                (f"{name}: linear growth", f"time x{time:.1f}, store x{store:.1f}", linear),
                (f"{name}: under 150 MB", f"{peak:.0f} MB", peak < 150),
            ]
    return Found(("Judge", "Episodes", "Time", "Store", "Peak memory"), rows, targets)
