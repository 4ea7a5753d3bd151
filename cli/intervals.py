"""Confidence intervals for rates that were measured by simulation."""

import math
from statistics import NormalDist

CONFIDENCE = 0.95


def interval(score: float, samples: int, tested: int) -> tuple[float, float]:
    """Wilson's interval for a mean score, widened by Bonferroni's rule for `tested` at once.

    It assumes only wins and losses. Draws lower the variance, so it stays conservative.
    """
    z = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / (2 * tested))
    spread = score * (samples - score) / samples if samples else 0
    middle, reach = score + z * z / 2, z * math.sqrt(spread + z * z / 4)
    return max(0, middle - reach) / (samples + z * z), min(1, (middle + reach) / (samples + z * z))
