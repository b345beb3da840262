"""Writes slowdown.json: times of two hashers, and SciPy's geometric mean and 99% interval for their ratio."""

import json
from pathlib import Path

import numpy as np
from scipy import stats

random = np.random.default_rng(1)
samples = []
for rounds, ratio, noise in [(4, 2, 0.05), (5, 0.3, 0.5), (16, 1, 0.2), (48, 1.2, 1)]:
    images = random.lognormal(2, 1, rounds)
    before, after = (np.round(images * side * random.lognormal(0, noise, rounds), 4) for side in (1, ratio))
    low, high = np.exp(stats.ttest_rel(np.log(after), np.log(before)).confidence_interval(0.99))
    expected = {"ratio": stats.gmean(after / before), "low": low, "high": high}
    samples.append({"before": before.tolist(), "after": after.tolist(), "expected": expected})
Path(__file__).with_suffix(".json").write_text(json.dumps(samples) + "\n")
