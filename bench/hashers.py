"""hashers.py PROCESSES HASHER FILE...: prints hashes as `hashproof hash` does, by imagehash or pdqhash."""

import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import sys
from multiprocessing import Pool

import numpy as np
from PIL import Image

processes, name, *files = sys.argv[1:]
if name == "pdq":
    import pdqhash

    def hash_image(image):
        return np.packbits(pdqhash.compute(np.asarray(image.convert("RGB")))[0].astype(np.uint8)).tobytes().hex()
else:
    import imagehash

    hash_image = getattr(imagehash, {"ahash": "average_hash"}.get(name, name))


def line_of(file):
    return f"{hash_image(Image.open(file))}  {file}"


if __name__ == "__main__":
    lines = map(line_of, files) if processes == "1" else Pool(int(processes)).map(line_of, files)
    print("\n".join(lines))
