"""decode.py FOLDER FILE...: writes Pillow's readings of the Nth file as N-stored.png and N-viewer.png."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1] / "golden"))
from images import readings

for index, path in enumerate(sys.argv[2:]):
    try:
        for mode, image in readings(path).items():
            Image.fromarray(np.asarray(image)).save(f"{sys.argv[1]}/{index}-{mode}.png", compress_level=0)
    except OSError:
        pass  # The test lists the files that Pillow cannot read.
