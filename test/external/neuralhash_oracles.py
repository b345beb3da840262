"""The oracles of neuralhash.test.ts. The first argument names one, and it prints JSON."""

import base64
import contextlib
import json
import logging
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "golden"))

import lzfse
import numpy as np
from espresso_builder import Network, convolve
from inputs import photo
from lzfse_streams import described, sample, with_plain_header
from neuralhash import SEED, pixels, reference_hash, study_hash
from PIL import Image, ImageDraw

import onnx
import onnxruntime  # after `inputs`, which switches its telemetry off


def open_onnx(file):
    onnx.checker.check_model(file, full_check=True)
    session = onnxruntime.InferenceSession(file)
    [source] = session.get_inputs()
    return source.shape, lambda image: session.run(None, {source.name: image[None].astype(np.float32)})[0].ravel()


def run_mlmodel(file, x):
    """A Core ML model's layers, one after another, as NeuralNetwork.proto defines them."""
    logging.disable(logging.WARNING)  # it warns that only a Mac can run models
    from coremltools.proto import Model_pb2, NeuralNetwork_pb2

    def values(weights):
        return np.array(weights.floatValue or np.frombuffer(weights.float16Value, "<f2"), np.float64)[:, None, None]

    def borders(amounts):
        return [(side.startEdgeSize, side.endEdgeSize) for side in amounts.borderAmounts] or [(0, 0), (0, 0)]

    for layer in Model_pb2.Model.FromString(Path(file).read_bytes()).neuralNetwork.layers:
        kind = layer.WhichOneof("layer")
        p = getattr(layer, kind)
        if kind == "convolution":
            weights = values(p.weights).reshape(p.outputChannels, p.kernelChannels, *p.kernelSize)
            pads = "same" if p.HasField("same") else borders(p.valid.paddingAmounts)
            x = convolve(x, weights, p.stride, pads, p.nGroups) + (values(p.bias) if p.hasBias else 0)
        elif kind == "batchnorm":
            x = values(p.gamma) * (x - values(p.mean)) / np.sqrt(values(p.variance) + p.epsilon) + values(p.beta)
        elif kind == "padding":
            x = np.pad(x, [(0, 0), *borders(p.paddingAmounts)])
        elif kind == "activation":
            x = np.maximum(x, 0) if p.HasField("ReLU") else p.linear.alpha * x + p.linear.beta
        elif kind == "unary" and p.type == NeuralNetwork_pb2.UnaryFunctionLayerParams.THRESHOLD:
            x = np.maximum(p.scale * x + p.shift, p.alpha)
        else:
            assert kind == "softmax"
            x = np.exp(x) / np.exp(x).sum(0)
    return x.ravel()


def real_model(converted, mlmodel=None):
    """The converted model's output for a picture of a card number, and that of the file that it was compiled from."""
    (_, _, height, width), run = open_onnx(converted)
    card = photo("textures/brick.jpg").resize((480, 302))
    ImageDraw.Draw(card).text((40, 160), "4242 4242 4242 4242", "white", font_size=40, stroke_width=1, stroke_fill="black")
    x = np.array(card.resize((width, height))).transpose(2, 0, 1) / 255
    return {"actual": run(x).tolist(), "expected": mlmodel and run_mlmodel(mlmodel, x).tolist()}


def full_size(folder):
    """Writes a network with the blocks that NeuralHash is reported to have, and a seed; gives one photo's embedding."""
    net = Network()
    x = net.hard_swish(net.normalise(net.convolution("image", 16, (3, 3), (2, 2))))
    expanded = [16, 56, 64, 72, 184, 184, 88, 112, 216, 432, 432]
    for block, (inner, outer) in enumerate(zip(expanded, [16, 24, 24, 32, 32, 32, 40, 40, 72, 72, 72])):
        activate, side = (net.relu, 3) if block < 3 else (net.hard_swish, 5)
        step = 2 if block in (0, 1, 3, 8) else 1
        y = activate(net.normalise(net.convolution(x, inner)))
        y = net.normalise(net.convolution(y, inner, (side, side), (step, step), groups=inner))
        y = net.normalise(net.convolution(activate(y if block in (1, 2) else net.excite(y)), outer))
        x = net.plus(x, y) if net.shapes[x] == net.shapes[y] else y
    x = net.global_pool(net.hard_swish(net.normalise(net.convolution(x, 432))))
    x = net.hard_swish(net.convolution(x, 1280, biased=True))
    net.inner_product(net.inner_product(x, 500, relu=True), 128)
    for extension, data in net.files(half=True).items():
        Path(folder, f"NeuralHashv3b_fp16-current.espresso.{extension}").write_bytes(data)
    Path(folder, "neuralhash_128x96_seed1.dat").write_bytes(bytes(128) + SEED.tobytes())
    embedding = net(pixels(photo("animals/dog.jpg")) * 2 - 1)
    return {"layers": Counter(layer["type"] for layer in net.layers), "embedding": embedding.tolist()}


def hashes(model, *files):
    _, run = open_onnx(model)
    images = [Image.open(file).convert("RGB") for file in files]
    return {"reference": [reference_hash(run, image) for image in images], "study": [study_hash(run, image) for image in images]}


def streams(weights):
    """From one byte to several blocks, and real weights, which hardly compress."""
    inputs = [sample(seed, int(2 ** (seed / 15))) for seed in range(330)] + [Path(weights).read_bytes()]
    found = [lzfse.compress(data) for data in inputs]
    return [described(stream) for stream in found + [with_plain_header(s) for s in found[::3] if s[:4] == b"bvx2"]]


def decode(file):
    def digest(stream):
        with contextlib.suppress(lzfse.error):
            return described(base64.b64decode(stream))["sha256"]

    return [digest(stream) for stream in json.loads(Path(file).read_text())]


print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
