"""scikit-learn's AUC, and SciPy's Clopper-Pearson bound and paired tests."""

import numpy as np
from inputs import save
from scipy.stats import binomtest, ttest_1samp
from sklearn.metrics import roc_auc_score

random = np.random.default_rng(0)
copies, pairs = (random.binomial(16, chance, size) / 16 for chance, size in [(0.75, 40), (0.5, 60)])
differences = [random.normal(shift, 1, size).round(1) for shift, size in [(-0.5, 12), (0.2, 30), (-1, 30), (-0.1, 500)]]


def paired(values):
    up, down = int((values > 0).sum()), int((values < 0).sum())
    sign = binomtest(min(up, down), up + down, alternative="less")
    return {"differences": values.tolist(), "t": ttest_1samp(values, 0).pvalue / 2, "sign": sign.pvalue}


save(
    __file__,
    {
        "copies": copies.tolist(),
        "pairs": pairs.tolist(),
        "paired": [paired(values) for values in differences],
        "auc": roc_auc_score([1] * 40 + [0] * 60, [*copies, *pairs]),
        "noMatchAmong": {images: binomtest(0, images * (images - 1) // 4, alternative="less").proportion_ci().high for images in (8, 32, 100)},
    },
)
