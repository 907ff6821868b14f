"""Running loads by turns, and showing the medians of their figures and ratios."""

import contextlib
import statistics

# A shared machine changes speed within seconds, so the turns that a ratio compares are short.
TURN_SECONDS = 0.4
# A shared disk stalls now and then, so a p99 needs many turns, each with many replies.
PACED_TURN_SECONDS = 3


def take_turns(count, loads, seconds=TURN_SECONDS):
    """Keeps all the loads connected, and runs one at a time."""
    with contextlib.ExitStack() as stack:
        connected = {name: stack.enter_context(load) for name, load in loads.items()}
        return [{name: load.run(seconds) for name, load in connected.items()}
                for _ in range(count)]


def show(rounds, label, name, figure, unit, against=()):
    figures = [r[name][figure] for r in rounds]
    line = f"  {label:44}{statistics.median(figures):10.2f} {unit:4}"
    for other in against:
        ratios = [r[name][figure] / r[other][figure] for r in rounds]
        low, median, high = (statistics.quantiles(ratios, method="inclusive") if len(ratios) > 1
                             else ratios * 3)
        line += f"{median:7.2f} x {other} ({low:.2f} to {high:.2f})"
    if figure == "p99":
        line += f"   worst round {max(figures):.2f}"
    print(line, flush=True)
