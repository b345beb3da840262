"""Writes Espresso networks with random weights, and evaluates the same networks in NumPy, in float64."""

import json
import struct

import lzfse
import numpy as np


def windows(x, kernel, stride, pads, fill=0):
    """[channel, y, x, dy, dx]. `pads` is ((top, bottom), (left, right)), or "same" as in TensorFlow."""
    if pads == "same":
        totals = [max(k - (size % s or s), 0) for size, k, s in zip(x.shape[1:], kernel, stride)]
        pads = [(total // 2, total - total // 2) for total in totals]
    x = np.pad(x, [(0, 0), *pads], constant_values=fill)
    return np.lib.stride_tricks.sliding_window_view(x, kernel, (1, 2))[:, :: stride[0], :: stride[1]]


def convolve(x, weights, stride, pads, groups):
    parts = zip(np.split(weights, groups), np.split(windows(x, weights.shape[2:], stride, pads), groups))
    return np.concatenate([np.tensordot(w, part, ((1, 2, 3), (0, 3, 4))) for w, part in parts])


def pbze(data):
    stream = lzfse.compress(data)
    return b"pbze" + struct.pack(">QQQ", 1 << 22, len(data), len(stream)) + stream


NO_PADS = ((0, 0), (0, 0))


def pad_attributes(pads):
    (top, bottom), (left, right) = pads if isinstance(pads, tuple) else NO_PADS
    mode = 1 if pads == "same" else 2 if pads is NO_PADS else 0
    return dict(pad_mode=mode, pad_t=top, pad_b=bottom, pad_l=left, pad_r=right, pad_fill_mode=0, pad_value=0)


class Network:
    """Each method adds a layer and gives the name of its output. Weights are exact in float16."""

    def __init__(self):
        self.random = np.random.default_rng(9)
        self.layers, self.steps, self.blobs = [], [], [np.zeros(0)]
        self.shapes = {"image": (3, 360, 360)}

    def add(self, type, bottoms, function, **attributes):
        top = f"{type}/{len(self.layers)}"
        self.layers.append(dict(type=type, name=top, top=top, bottom=",".join(bottoms), weights={}, debug_info="", **attributes))
        self.steps.append((top, bottoms, function))
        self.shapes[top] = function(*(np.zeros(self.shapes[name]) for name in bottoms)).shape
        return top

    def blob(self, shape, deviation, mean=0):
        self.blobs.append(self.random.normal(mean, deviation, shape).astype(np.float16).astype(np.float64))
        return len(self.blobs) - 1, self.blobs[-1]

    def parameters(self, shape, biased):
        index, weights = self.blob(shape, np.sqrt(2 / np.prod(shape[1:])))
        if not biased:
            return weights, 0, dict(blob_weights=index, has_biases=0)
        bias_index, biases = self.blob((shape[0], 1, 1), 0.05)
        return weights, biases, dict(blob_weights=index, has_biases=1, blob_biases=bias_index)

    def convolution(self, x, channels, kernel=(1, 1), stride=(1, 1), pads="same", groups=1, biased=False, relu=False):
        inputs = self.shapes[x][0]
        weights, biases, blobs = self.parameters((channels, inputs // groups, *kernel), biased)
        strides = {name: step for name, step in zip(["stride_y", "stride_x"], stride) if step > 1}
        return self.add(
            "convolution", [x], lambda v: np.maximum(convolve(v, weights, stride, pads, groups) + biases, 0 if relu else -np.inf),
            C=channels, K=inputs, Ny=kernel[0], Nx=kernel[1], n_groups=groups, n_parallel=1, fused_relu=int(relu),
            fused_tanh=0, has_batch_norm=0, **strides, **pad_attributes(pads), **blobs,
        )

    def inner_product(self, x, outputs, relu=False):
        inputs = int(np.prod(self.shapes[x]))
        weights, biases, blobs = self.parameters((outputs, inputs), True)
        return self.add(
            "inner_product", [x], lambda v: np.maximum((weights @ v.ravel())[:, None, None] + biases, 0 if relu else -np.inf),
            nB=inputs, nC=outputs, has_relu=int(relu), has_tanh=0, has_prelu=0, **blobs,
        )

    def normalise(self, x, epsilon=1e-6):
        index, parameters = self.blob((self.shapes[x][0], 4), 0.3, [1, 0, 0, 1])
        gamma, beta = parameters.T[:2, :, None, None]
        return self.add(
            "batchnorm", [x],
            lambda v: gamma * (v - v.mean((1, 2), keepdims=True)) / np.sqrt(v.var((1, 2), keepdims=True) + epsilon) + beta,
            C=len(gamma), blob_batchnorm_params=index, training=1, training_instancenorm=1, training_eps=epsilon, training_momentum=0.9,
        )

    def pool(self, x, is_max, kernel, stride, pads, excludes_padding=True):
        reduce, fill = np.nanmax if is_max else np.nanmean, np.nan if is_max or excludes_padding else 0
        return self.add(
            "pool", [x], lambda v: reduce(windows(v, kernel, stride, pads, fill), (3, 4)),
            avg_or_max=int(is_max), size_y=kernel[0], size_x=kernel[1], stride_y=stride[0], stride_x=stride[1],
            is_global=int(kernel == self.shapes[x][1:]), average_count_exclude_padding=int(excludes_padding), **pad_attributes(pads),
        )

    def global_pool(self, x, is_max=False):
        return self.pool(x, is_max, self.shapes[x][1:], (1, 1), NO_PADS)

    def relu(self, x):
        return self.add("activation", [x], lambda v: np.maximum(v, 0), mode=0, beta=0)

    def elementwise(self, operation, bottoms, function, alpha=1, beta=0, **rest):
        return self.add("elementwise", bottoms, function, operation=operation, alpha=alpha, beta=beta, fused_relu=0, **rest)

    def plus(self, x, y):
        return self.elementwise(0, [x, y], np.add)

    def gated(self, x, gate):
        """x times the hard sigmoid of `gate`."""
        gate = self.elementwise(2, [gate], lambda v: v + 3, 3)
        gate = self.elementwise(119, [gate], lambda v: np.clip(v, 0, 6), 0, 6)
        gate = self.elementwise(3, [gate], lambda v: v / 6, 1 / 6)
        return self.elementwise(1, [x, gate], np.multiply, nd_mode=True)

    def hard_swish(self, x):
        return self.gated(x, x)

    def excite(self, x):
        channels = self.shapes[x][0]
        squeezed = self.convolution(self.global_pool(x), channels // 4, pads=NO_PADS, biased=True, relu=True)
        return self.gated(x, self.convolution(squeezed, channels, pads=NO_PADS, biased=True))

    def __call__(self, image):
        values = {"image": image.astype(np.float64)}
        for top, bottoms, function in self.steps:
            values[top] = function(*(values[name] for name in bottoms))
        return values[top].ravel()

    def files(self, half):
        """By extension. With `half` they are as on newer systems: float16 weights."""
        halves = {layer["blob_weights"] for layer in self.layers if half and "blob_weights" in layer}
        layers = [{key + "_f16" * (half and key == "blob_weights"): value for key, value in layer.items()} for layer in self.layers]
        pixels = dict(scale=float(np.float32(2 / 255)), bias_r=-1, bias_g=-1, bias_b=-1, bias_a=0, is_network_bgr=0, center_mean=0)
        net = dict(format_version=200, layers=layers, transform_params={"image": pixels})
        shapes = {name: dict(n=1, k=k, h=h, w=w) for name, (k, h, w) in self.shapes.items()}
        blobs = [blob.astype("<f2" if index in halves else "<f4").tobytes() for index, blob in enumerate(self.blobs)]
        table = b"".join(struct.pack("<QQ", index, len(blob)) for index, blob in enumerate(blobs))
        return {
            "net": pbze(json.dumps(net).encode()),
            "shape": pbze(json.dumps({"layer_shapes": shapes}).encode()),
            "weights": struct.pack("<Q", len(blobs)) + table + b"".join(blobs),
        }
