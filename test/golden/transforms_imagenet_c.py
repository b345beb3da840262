"""How the `imagecorruptions` package changes a photo, by kind and severity. Needs bench/transforms-requirements.txt."""

import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import skimage.filters
from inputs import photo, save

# The package predates NumPy 2, scikit-image 0.21 and the end of pkg_resources.
np.float_ = np.float64
sys.modules["pkg_resources"] = SimpleNamespace(
    resource_filename=lambda module, name: str(Path(sys.modules[module].__file__).parent / name)
)
from imagecorruptions import corrupt, corruptions, get_corruption_names  # noqa: E402

corruptions.gaussian = lambda image, sigma, multichannel=False, **options: skimage.filters.gaussian(
    image, sigma, channel_axis=-1 if multichannel else None, **options
)
KINDS = {name.replace("_transform", "").replace("_compression", "").replace("_", "-"): name for name in get_corruption_names()}


def statistics(pixels, name, severity):
    np.random.seed(0)
    results = np.array([corrupt(pixels, severity, name) for _ in range(12)], float)
    return {"mean": round(results.mean(), 1), "change": round(np.abs(results - pixels).mean(), 1)}


if __name__ == "__main__":
    original = np.asarray(photo("objects/coffee.jpg").crop((100, 50, 324, 274)))
    save(__file__, {kind: [statistics(original, name, level) for level in range(1, 6)] for kind, name in KINDS.items()})
