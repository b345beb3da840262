"""embed.py MODEL OUTPUT FILE...: prints Python onnxruntime's output for each file, stretched and scaled to -1..1."""

import json
import os
import sys

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from PIL import Image

model, output, *files = sys.argv[1:]
session = onnxruntime.InferenceSession(model)
stated = next(each for each in session.get_inputs() if len(each.shape) == 4)
# Not the text that hashproof gives: an image's embedding is the same with any.
text = {each.name: np.arange(14).reshape(2, 7) for each in session.get_inputs() if each.name != stated.name}


def tensor(image):
    if stated.type == "tensor(uint8)":
        return np.asarray(image.resize(stated.shape[2:0:-1]))
    _, channels, height, width = stated.shape
    pixels = np.atleast_3d(np.asarray(image.convert("L" if channels == 1 else "RGB").resize((width, height)), np.float32))
    return ((pixels / 255 - 0.5) / 0.5).transpose(2, 0, 1).astype(np.float16 if "float16" in stated.type else np.float32)


def embed(file):
    image = tensor(Image.open(file).convert("RGB"))[None]
    return session.run([output] if output else None, {**text, stated.name: image})[0]


print(json.dumps([embed(file).ravel().tolist() for file in files]))
