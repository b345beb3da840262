"""What the scripts in this folder share. Each writes the JSON file of its own name, from an independent library."""

import base64
import hashlib
import json
import os
from pathlib import Path

import numpy as np
from PIL import Image

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

ROOT = Path(__file__).parents[2]
PHOTOS = ROOT / "fixtures/photos"
PHOTO_NAMES = sorted(path.relative_to(PHOTOS).as_posix() for path in PHOTOS.rglob("*.jpg"))


def photo(name):
    return Image.open(PHOTOS / name).convert("RGB")


def noise(width, height, channels=3):
    data = hashlib.shake_256(f"{width}x{height}".encode()).digest(width * height * channels)
    return Image.frombytes("RGB" if channels == 3 else "L", (width, height), data)


def sha256(pixels):
    return hashlib.sha256(np.asarray(pixels).tobytes()).hexdigest()


def encoded(array):
    return base64.b64encode(np.asarray(array).tobytes()).decode()


def hex_of(bits):
    return np.packbits(np.asarray(bits, np.uint8)).tobytes().hex()


def save(target, value):
    Path(target).with_suffix(".json").write_text(json.dumps(value, indent=1) + "\n")
