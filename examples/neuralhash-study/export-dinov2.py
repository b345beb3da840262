"""Makes dinov2-small.onnx, which is too large to commit, from Meta's pretrained weights (Apache-2.0).

    pip install torch transformers onnx onnxscript
    python export-dinov2.py
"""

from pathlib import Path

import torch
from transformers import AutoModel


class ClassToken(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.network = AutoModel.from_pretrained("facebook/dinov2-small")

    def forward(self, image):
        return self.network(image).pooler_output


torch.onnx.export(
    ClassToken().eval(),
    (torch.zeros(1, 3, 224, 224),),
    Path(__file__).with_name("dinov2-small.onnx"),
    input_names=["image"],
    output_names=["embedding"],
    external_data=False,
)
