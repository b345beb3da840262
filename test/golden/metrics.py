"""scikit-learn's AUC and SciPy's Clopper-Pearson bound."""

import numpy as np
from inputs import save
from scipy.stats import binomtest
from sklearn.metrics import roc_auc_score

random = np.random.default_rng(0)
copies, pairs = (random.binomial(16, chance, size) / 16 for chance, size in [(0.75, 40), (0.5, 60)])
save(
    __file__,
    {
        "copies": copies.tolist(),
        "pairs": pairs.tolist(),
        "auc": roc_auc_score([1] * 40 + [0] * 60, [*copies, *pairs]),
        "noMatchAmong": {images: binomtest(0, images * (images - 1) // 4, alternative="less").proportion_ci().high for images in (8, 32, 100)},
    },
)
