"""A PyTorch model as a command: one path a line in, one JSON vector a line out."""

import json
import sys

import timm
import torch
from PIL import Image, ImageOps

# hashproof starts one of these for each core.
torch.set_num_threads(1)
model = timm.create_model("resnet18.a1_in1k", pretrained=True, num_classes=0).eval()
prepare = timm.data.create_transform(**timm.data.resolve_model_data_config(model))

for line in sys.stdin:
    with Image.open(line.rstrip("\r\n")) as image, torch.inference_mode():
        pixels = prepare(ImageOps.exif_transpose(image).convert("RGB"))
        print(json.dumps(model(pixels[None])[0].tolist()), flush=True)
