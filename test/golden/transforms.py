"""Pillow's and OpenCV's versions of the basic transforms, on a small photo."""

import io

import cv2
import numpy as np
from inputs import encoded, photo, save, sha256
from PIL import Image, ImageOps

image = photo("birds/macaw.jpg").resize((52, 40), Image.LANCZOS)
pixels = np.asarray(image)


def curve(function):
    return np.clip(np.rint(function(pixels.astype(float))), 0, 255).astype(np.uint8)


def jpeg(quality):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling="4:2:0")
    return Image.open(file)


def rotate(degrees, width=52, height=40):
    matrix = cv2.getRotationMatrix2D((25.5, 19.5), -degrees, 1)
    matrix[:, 2] += (width - 52) / 2, (height - 40) / 2
    return cv2.warpAffine(pixels, matrix, (width, height))


exact = [
    ({"jpeg": {"quality": 75}}, jpeg(75)),
    ({"jpeg": {"quality": 30}}, jpeg(30)),
    ({"jpeg": {"quality": 5}}, jpeg(5)),
    ({"resize": {"scale": 0.5}}, image.resize((26, 20), Image.BICUBIC)),
    ({"resize": {"scale": 1.5}}, image.resize((78, 60), Image.BICUBIC)),
    ({"rotate": {"degrees": 90}}, image.transpose(Image.ROTATE_270)),
    ({"rotate": {"degrees": 180}}, image.transpose(Image.ROTATE_180)),
    ({"rotate": {"degrees": -90}}, image.transpose(Image.ROTATE_90)),
    ({"crop": {"amount": 0.2}}, image.crop((5, 4, 47, 36))),
    ({"pad": {"amount": 0.2}}, ImageOps.expand(image, (5, 4))),
    ("flip", ImageOps.mirror(image)),
    ({"flip": {"axis": "vertical"}}, ImageOps.flip(image)),
    ({"brightness": {"factor": 1.3}}, curve(lambda v: v * 1.3)),
    ({"contrast": {"factor": 1.5}}, curve(lambda v: (v - 128) * 1.5 + 128)),
    ({"gamma": {"gamma": 2.2}}, curve(lambda v: 255 * (v / 255) ** 2.2)),
    ("grayscale", image.convert("L").convert("RGB")),
]
close = [
    ({"rotate": {"degrees": 5}}, rotate(5)),
    ({"rotate": {"degrees": -130}}, rotate(-130)),
    ({"rotate": {"degrees": 30, "expand": True}}, rotate(30, 66, 61)),
    *[({"blur": {"sigma": sigma}}, cv2.GaussianBlur(pixels, (0, 0), sigma)) for sigma in (0.6, 2, 30)],
]


def entry(transform, result, key, store):
    height, width = np.asarray(result).shape[:2]
    return {"transform": transform, "width": width, "height": height, key: store(result)}


save(
    __file__,
    {
        "input": entry(None, image, "pixels", encoded),
        "exact": [entry(*each, "sha256", sha256) for each in exact],
        "close": [entry(*each, "pixels", encoded) for each in close],
    },
)
