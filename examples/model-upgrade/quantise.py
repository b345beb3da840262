"""Makes after/mobilenetv3-int8.onnx by dynamic quantisation with its default settings.

    pip install onnx onnxruntime
    python quantise.py
"""

import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic

HERE = Path(__file__).parent
model = onnx.load(HERE / "../../fixtures/models/mobilenetv3-small.onnx")
model.graph.ClearField("value_info")
quantize_dynamic(model, HERE / "after/mobilenetv3-int8.onnx", weight_type=QuantType.QUInt8)
