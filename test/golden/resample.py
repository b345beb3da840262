"""Pillow's resizing. Run it once under Pillow 12 and once under Pillow 13."""

import random
from pathlib import Path

import PIL
from inputs import noise, save, sha256
from PIL import Image

choose = random.Random(0)
shapes = [(1, 1, 8, 8), (9, 4, 32, 32), (700, 11, 9, 8), (4, 500, 8, 8), (2000, 17, 8, 8), (164, 320, 8, 8), (163, 320, 8, 8)]
shapes += [tuple(choose.randint(1, 150) for _ in range(4)) for _ in range(25)]
save(
    Path(__file__).with_name(f"resample-{PIL.__version__.split('.')[0]}"),
    [
        f"{width} {height} {channels} {to_width} {to_height} {name} "
        + sha256(noise(width, height, channels).resize((to_width, to_height), Image.Resampling[name.upper()]))[:16]
        for width, height, to_width, to_height in shapes
        for channels, name in [(1, "lanczos"), (3, "bicubic"), (3, "bilinear"), (1, "box"), (3, "hamming"), (1, "nearest")]
    ],
)
