"""FILE...: prints PyTorch's embeddings of the files as JSON, by model, for check-exports.ts.

It also saves a small CLIP and SigLIP under random/. They have transformers' architectures, with seeded random weights.
"""

import json
import sys

import timm
import torch
import transformers as hf
from PIL import Image

images = [Image.open(file).convert("RGB") for file in sys.argv[1:]]
TOWER = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 4}


def pixels(repository):
    return hf.AutoImageProcessor.from_pretrained(repository, backend="pil")(images=images, return_tensors="pt")


def resnet():
    model = timm.create_model("resnet18.a1_in1k", pretrained=True).eval()
    prepare = timm.data.create_transform(**timm.data.resolve_model_data_config(model))
    return model.forward_head(model.forward_features(torch.stack([prepare(each) for each in images])), pre_logits=True)


def dinov2(repository):
    return hf.AutoModel.from_pretrained(repository).eval()(**pixels(repository)).pooler_output


def two_towers(folder, config, processor):
    torch.manual_seed(0)
    model = hf.AutoModel.from_config(config(text_config=TOWER, vision_config=TOWER)).eval()
    model.save_pretrained(folder)
    processor().save_pretrained(folder)
    return model.get_image_features(**pixels(folder)).pooler_output


with torch.no_grad():
    embeddings = {
        "timm/resnet18.a1_in1k": resnet(),
        "facebook/dinov2-small": dinov2("facebook/dinov2-small"),
        # The exported `image_embeds` has length 1.
        "random/clip": torch.nn.functional.normalize(two_towers("random/clip", hf.CLIPConfig, hf.CLIPImageProcessorPil)),
        "random/siglip": torch.nn.functional.normalize(
            two_towers("random/siglip", hf.SiglipConfig, hf.SiglipImageProcessorPil)
        ),
    }
print(json.dumps({name: values.tolist() for name, values in embeddings.items()}))
