"""Writes a heavy model and its spec into a folder: ResNet-18 at 96 bits, on the tests of another spec.

    pip install timm onnx onnxscript pyyaml
    python bench/export-resnet.py SPEC FOLDER
"""

import sys
from pathlib import Path

import numpy as np
import timm
import torch
import yaml

source, folder = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
folder.mkdir(parents=True, exist_ok=True)
network = timm.create_model("hf_hub:timm/resnet18.a1_in1k", pretrained=True, num_classes=0).eval()
torch.onnx.export(network, (torch.zeros(1, 3, 224, 224),), folder / "resnet18.onnx", external_data=False)
np.save(folder / "projection.npy", np.random.default_rng(0).normal(size=(96, 512)).astype(np.float32))

spec = yaml.safe_load(source.read_text())
spec["fixtures"] = str(source.parent / spec["fixtures"])
spec["hashers"] = {
    "resnet": {
        "type": "onnx",
        "model": "resnet18.onnx",
        "input": {"size": 224, "mean": 0.45, "std": 0.225},
        "center": True,
        "projection": {"file": "projection.npy"},
    }
}
(folder / "heavy.yml").write_text(yaml.safe_dump(spec))
