"""A model's input as Pillow and NumPy make it: each line is an image's size, the spec's `input`, and the tensor."""

import numpy as np
from inputs import noise, save, sha256
from PIL import Image, ImageOps


def short_side(image, side, resample=Image.BICUBIC):
    width, height = image.size
    return image.resize((side, int(side * height / width)) if width <= height else (int(side * width / height), side), resample)


def crop(image, side, half):
    left, top = (half((length - side) / 2) for length in image.size)
    return image.crop((left, top, left + side, top + side))


FITS = [
    ({"size": [20, 12], "filter": "bilinear"}, lambda image: image.resize((20, 12), Image.BILINEAR)),
    ({"size": 16, "fit": "crop"}, lambda image: crop(short_side(image, 16), 16, round)),
    ({"size": 16, "fit": "crop", "resize": 19}, lambda image: crop(short_side(image, 19), 16, round)),
    ({"size": 16, "fit": "crop", "resize": 19, "crop-offset": "down"}, lambda image: crop(short_side(image, 19), 16, int)),
    ({"size": 16, "fit": "crop", "resize": [19, 30], "filter": "nearest"}, lambda image: crop(image.resize((19, 30), Image.NEAREST), 16, round)),
    ({"size": [21, 16], "fit": "pad", "background": [1, 2, 3]}, lambda image: ImageOps.pad(image, (21, 16), color=(1, 2, 3))),
    ({"size": 16, "fit": "short-side", "filter": "lanczos"}, lambda image: short_side(image, 16, Image.LANCZOS)),
    ({"size": 16, "channels": "grey"}, lambda image: image.convert("L").resize((16, 16))),
    ({"size": 16, "channels": "bgr"}, lambda image: np.asarray(image.resize((16, 16)))[..., ::-1]),
]

save(
    __file__,
    [
        f"{width} {height} {sha256(fit(noise(width, height)))[:16]} {options}".replace("'", '"')
        for width, height in [(50, 33), (31, 90), (19, 19), (19, 40), (7, 5)]
        for options, fit in FITS
    ],
)
