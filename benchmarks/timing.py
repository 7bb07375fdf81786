"""Times two sides in short alternating rounds, so that a noisy machine disturbs both alike."""

import gc
import sys
import time
from statistics import median


def clear_caches():
    """Empties the cache of every function and method in the library."""
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith("presidentlog.") else ():
            for function in vars(each).values() if isinstance(each, type) else [each]:
                if hasattr(function, "cache_clear"):
                    function.cache_clear()


def rate(work):
    """`work` gives how many things it did."""
    clear_caches()
    gc.collect()
    start = time.perf_counter()
    return work() / (time.perf_counter() - start)


def alternating(one, other, rounds):
    """Each side takes the number of the round, and gives a figure. Gives both medians, and the rounds' ratios."""
    pairs = []
    for number in range(rounds):
        figures = [side(number) for side in (one, other)[:: 1 if number % 2 else -1]]
        pairs.append(figures[:: 1 if number % 2 else -1])
    return median(a for a, _ in pairs), median(b for _, b in pairs), sorted(a / b for a, b in pairs)


def show(what, unit, compared, at_least=None, at_most=None):
    ours, theirs, ratios = compared
    ratio = median(ratios)
    met = ratio >= at_least if at_least else ratio <= at_most
    target = f"at least {at_least}" if at_least else f"at most {at_most}"
    figures = " against ".join(f"{each:,.0f}" if each > 100 else f"{each:.2f}" for each in (ours, theirs))
    spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
    print(f"{what}: {figures} {unit}, {ratio:.2f}x ({spread}); {target}: {'met' if met else 'MISSED'}", flush=True)
