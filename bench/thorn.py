"""A spec's work in the benchmark of Thorn's `perception`, with its own four hashers and tuned.py's edits.

    pip install 'perception[benchmarking]' imagehash pyyaml
    python bench/thorn.py SPEC.yml    # prints {hasher: [mean similarity per case]}

Its hashers resize with OpenCV, and it saves every copy as a JPEG, so its means are only near hashproof's.
"""

import base64
import json
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from perception import benchmarking, hashers
from tuned import TRANSFORMS, load

HASHERS = {"ahash": hashers.AverageHash, "dhash": hashers.DHash, "phash": hashers.PHash, "whash": hashers.WaveletHash}

spec, photos, cases = load(Path(sys.argv[1]).resolve())
edits = {f"case{index}": partial(TRANSFORMS[name], **params) for index, (name, params) in enumerate(cases)}
dataset = benchmarking.BenchmarkImageDataset.from_tuples([(str(photo), photo.parent.name) for photo in photos])
with tempfile.TemporaryDirectory() as storage:
    copies = dataset.transform({"noop": lambda image: image, **edits}, storage)
    table = copies.compute_hashes({name: HASHERS[entry["type"]]() for name, entry in spec["hashers"].items()})._df


def bits(hasher, edit):
    rows = table[(table.hasher_name == hasher) & (table.transform_name == edit)].sort_values("guid")
    return np.array([np.unpackbits(np.frombuffer(base64.b64decode(text), np.uint8)) for text in rows.hash])


print(json.dumps({name: [np.mean(bits(name, edit) == bits(name, "noop")) for edit in edits] for name in spec["hashers"]}))
