"""imagehash, pdqhash, and the example model under Python's onnxruntime."""

import hashlib

import imagehash
import numpy as np
import pdqhash
from inputs import PHOTO_NAMES, ROOT, encoded, hex_of, noise, photo, save
from PIL import Image

import onnxruntime  # after `inputs`, which switches its telemetry off

IMAGEHASH = {"ahash": imagehash.average_hash, "dhash": imagehash.dhash, "phash": imagehash.phash, "whash": imagehash.whash, "colorhash": imagehash.colorhash}


def classic(image):
    return {name: str(function(image)) for name, function in IMAGEHASH.items()}


def with_pdq(image):
    return {**classic(image), "pdq": hex_of(pdqhash.compute(np.asarray(image))[0])}


def sized(image):
    """A hasher's entry in a spec, and its hash."""
    return [
        *([{"type": name, "size": size}, str(IMAGEHASH[name](image, size))] for name in ["ahash", "dhash", "phash"] for size in [2, 5, 16]),
        *([{"type": "whash", "size": size}, str(imagehash.whash(image, size))] for size in [2, 16, 32]),
        *([{"type": "colorhash", "binbits": bits}, str(imagehash.colorhash(image, bits))] for bits in [1, 6, 16]),
        [{"type": "phash", "highfreq-factor": 2}, str(imagehash.phash(image, 8, 2))],
    ]


def dihedral(image):
    """Dimmed, so that the quality is not always 100."""
    hashes, quality = pdqhash.compute_dihedral(np.asarray(image) >> 2)
    return {"hashes": [hex_of(bits) for bits in hashes], "quality": quality}


def squashed(image):
    rows, columns = (np.arange(512) * side // 512 for side in (image.height, image.width))
    return hex_of(pdqhash.compute(np.ascontiguousarray(np.asarray(image)[rows][:, columns]))[0])


def on_white(side):
    """Most blocks tie, which is where whash depends on PyWavelets' rounding."""
    image = Image.new("RGB", (side, side), "white")
    image.paste(noise(side // 3, side // 2), (side // 5, side // 7))
    return image


session = onnxruntime.InferenceSession(ROOT / "fixtures/models/mobilenetv3-small.onnx")
signs = np.frombuffer(hashlib.shake_256(b"hashproof projection 0").digest(96 * 1024), np.uint8).reshape(96, 1024) % 2 * 2.0 - 1


def neural(image):
    pixels = np.asarray(image.resize((224, 224), Image.BICUBIC), np.float32) / 255
    pixels = (pixels - np.float32([0.485, 0.456, 0.406])) / np.float32([0.229, 0.224, 0.225])
    embedding = session.run(None, {"image": pixels.transpose(2, 0, 1)[None]})[0].ravel()
    return {"embedding": encoded(embedding), "projected": hex_of(signs @ (embedding - embedding.mean()) >= 0)}


save(
    __file__,
    {
        "photos": {name: with_pdq(photo(name)) for name in PHOTO_NAMES},
        "noise": {f"{w}x{h}": with_pdq(noise(w, h)) for w, h in [(1, 1), (9, 4), (700, 111), (129, 257)]},
        "flat": {value: classic(Image.new("RGB", (100, 80), (value,) * 3)) for value in [0, 77, 255]},
        "onWhite": {side: classic(on_white(side)) for side in [20, 64, 100, 300]},
        "sized": {name: sized(photo(name)) for name in PHOTO_NAMES[::15]},
        "dihedral": {name: dihedral(photo(name)) for name in PHOTO_NAMES[::6]},
        "squashed": {f"{w}x{h}": squashed(noise(w, h)) for w, h in [(700, 111), (513, 900)]},
        "neural": {name: neural(photo(name)) for name in PHOTO_NAMES[::10]},
    },
)
