"""scikit-learn's AUC, and SciPy's Clopper-Pearson bound and paired tests."""

import numpy as np
from inputs import save
from scipy.stats import binom, binomtest, ttest_1samp
from sklearn.metrics import average_precision_score, precision_recall_curve, roc_auc_score, roc_curve

random = np.random.default_rng(0)
copies, pairs = (random.binomial(16, chance, size) / 16 for chance, size in [(0.75, 40), (0.5, 60)])
differences = [random.normal(shift, 1, size).round(1) for shift, size in [(-0.5, 12), (0.2, 30), (-1, 30), (-0.1, 500)]]


def ranking(copies, pairs, images, precision=0.8, rate=0.05):
    labels, scores = np.r_[np.ones(len(copies)), np.zeros(len(pairs))], np.r_[copies, pairs]
    weights = np.where(labels, 1, len(copies) * (images - 1) / len(pairs))
    alarms, hits, _ = roc_curve(labels, scores, drop_intermediate=False)
    precisions, recalls, _ = precision_recall_curve(labels, scores, sample_weight=weights)
    # A tiny, different step down for each copy ranks every tie against it.
    untied = scores - labels * np.arange(1, len(scores) + 1) * 1e-9
    return {
        "copies": copies.tolist(),
        "pairs": pairs.tolist(),
        "images": images,
        "recallAtRate": hits[alarms <= rate].max(),
        "expected": {
            "auc": roc_auc_score(labels, scores),
            "equalErrorRate": np.interp(0, alarms + hits - 1, alarms),
            "averagePrecision": average_precision_score(labels, untied, sample_weight=weights),
            "recallAtPrecision": recalls[precisions >= precision].max(),
        },
    }


def paired(values):
    up, down = int((values > 0).sum()), int((values < 0).sum())
    sign = binomtest(min(up, down), up + down, alternative="less")
    return {"differences": values.tolist(), "t": ttest_1samp(values, 0).pvalue / 2, "sign": sign.pvalue}


save(
    __file__,
    {
        "paired": [paired(values) for values in differences],
        "rankings": [
            ranking(copies, pairs, 12),
            ranking(random.binomial(64, 0.7, 50) / 64, random.binomial(64, 0.5, 190) / 64, 20),
            ranking(random.normal(0.7, 0.1, 60).round(5), random.normal(0.4, 0.1, 105).round(5), 15),
            ranking(np.ones(5), np.ones(10), 5),
        ],
        "flags": [
            [rate, database, uploads, after, binom.sf(after - 1, uploads, -np.expm1(database * np.log1p(-rate)))]
            for rate, database, uploads, after in [(1e-8, 1e6, 1000, 30), (1e-4, 100, 50, 1), (1e-12, 1e6, 10000, 3)]
        ],
        "noMatchAmong": {images: binomtest(0, images * (images - 1) // 4).proportion_ci().high for images in (8, 32, 100)},
    },
)
