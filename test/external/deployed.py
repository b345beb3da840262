"""What views, preprocessing, declining, combinations and crop-resistant matching must give, for a folder of photos."""

import itertools
import json
import sys
from pathlib import Path

import imagehash
import numpy as np
import pdqhash
from PIL import Image, ImageFilter, ImageOps

images = [Image.open(path).convert("RGB") for path in sorted(Path(sys.argv[1]).iterdir())]


def corner(image):
    """{ crop: { amount: 0.25, x: 0, y: 0 } }, on sides that are multiples of four."""
    return image.crop((0, 0, image.width * 3 // 4, image.height * 3 // 4))


EDITS = [ImageOps.mirror, corner, ImageOps.invert, lambda image: image.filter(ImageFilter.MedianFilter(15))]


def pdq(image, min_quality):
    bits, quality = pdqhash.compute(np.asarray(image))
    return [bits] if quality >= min_quality else []


def best_pair(a, b):
    return max((1 - np.count_nonzero(x != y) / x.size for x in a for y in b), default=0)


def measure(hashes_of, score=best_pair):
    hashes = [hashes_of(image) for image in images]
    copies = [[hashes_of(edit(image)) for image in images] for edit in EDITS]
    return {
        "copies": [[score(own, copy) for own, copy in zip(hashes, row)] for row in copies],
        "pairs": [score(a, b) for a, b in itertools.combinations(hashes, 2)],
    }, hashes, copies


if sys.argv[2] == "segments":
    EDITS = [corner]
    result, hashes, copies = measure(imagehash.crop_resistant_hash, lambda a, b: 1 - (a - b) / len(a.segment_hashes))
    result["matches"] = [own.matches(copy) for own, copy in zip(hashes, copies[0])]
    result["falseMatches"] = sum(a.matches(b) for a, b in itertools.combinations(hashes, 2))
else:
    views = [lambda image: image, ImageOps.mirror, corner]
    picky, hashes, copies = measure(lambda image: pdq(image, 90))
    result = {
        "views": measure(lambda image: [imagehash.phash(view(image)).hash for view in views])[0],
        "prepared": measure(lambda image: [imagehash.dhash(ImageOps.flip(corner(image))).hash])[0],
        "picky": {**picky, "declined": [sum(not each for each in hashes), sum(not each for row in copies for each in row)]},
    }
print(json.dumps(result))
