"""A transformers model as a command: one path a line in, one JSON vector a line out."""

import json
import sys

import torch
from PIL import Image, ImageOps
from transformers import AutoImageProcessor, AutoModel

REPOSITORY = "facebook/dinov2-small"
# A full commit, so that new weights are a change to this file.
REVISION = "ed25f3a31f01632728cabb09d1542f84ab7b0056"

# hashproof starts one of these for each core.
torch.set_num_threads(1)
model = AutoModel.from_pretrained(REPOSITORY, revision=REVISION).eval()
prepare = AutoImageProcessor.from_pretrained(REPOSITORY, revision=REVISION, backend="pil")

for line in sys.stdin:
    with Image.open(line.rstrip("\r\n")) as image, torch.inference_mode():
        inputs = prepare(images=ImageOps.exif_transpose(image).convert("RGB"), return_tensors="pt")
        # The class token. For CLIP or SigLIP, use model.get_image_features(**inputs).pooler_output[0].
        print(json.dumps(model(**inputs).last_hidden_state[0, 0].tolist()), flush=True)
