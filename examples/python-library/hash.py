"""The wrapper for hashproof: it reads one path a line, and answers with one hash a line."""

import sys

from gradienthash import gradient_hash
from PIL import Image

for line in sys.stdin:
    with Image.open(line.rstrip("\r\n")) as image:
        print(f"{gradient_hash(image):016x}", flush=True)
