"""imagehash's crop-resistant hash: one path a line in, and a JSON list of its segments' hashes out."""

import json
import sys

import imagehash
from PIL import Image

for line in sys.stdin:
    with Image.open(line.rstrip("\r\n")) as image:
        segments = imagehash.crop_resistant_hash(image).segment_hashes
    print(json.dumps([str(segment) for segment in segments]), flush=True)
