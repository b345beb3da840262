"""A small stand-in for NeuralHash as Espresso files, and its embeddings and hashes by Pillow and NumPy."""

import base64
import hashlib

import numpy as np
from espresso_builder import NO_PADS, Network
from inputs import PHOTO_NAMES, encoded, hex_of, photo, save

SEED = (np.frombuffer(hashlib.shake_256(b"seed").digest(96 * 128), np.uint8) - 127.5).astype(np.float32)


def pixels(image):
    return (np.array(image.resize([360, 360])).astype(np.float32) / 255.0).transpose(2, 0, 1)


def reference_hash(embed, image):
    return hex_of(SEED.reshape(96, 128).dot(embed(pixels(image) * 2.0 - 1.0)) >= 0)


def study_hash(embed, image):
    return hex_of(embed(pixels(image)).dot(SEED.reshape(128, 96)) > 0)


def stand_in():
    """Every layer type of NeuralHash. No kernel, stride or padding is the same both ways, so that a swap shows."""
    net = Network()
    x = net.convolution("image", 8, (3, 5), (2, 3), biased=True, relu=True)
    x = net.hard_swish(net.normalise(net.convolution(x, 8, (4, 1), (3, 2), ((2, 0), (1, 3)), groups=2), epsilon=0.05))
    x = net.pool(x, True, (2, 3), (2, 1), NO_PADS)
    y = net.relu(net.normalise(net.convolution(x, 8, (5, 2), groups=8)))
    x = net.plus(x, net.convolution(net.excite(y), 8))
    x = net.pool(x, False, (3, 2), (1, 2), "same")
    x = net.pool(x, False, (3, 4), (2, 3), ((1, 0), (0, 2)), excludes_padding=False)
    x = net.normalise(net.convolution(x, 4, (2, 3), (4, 3), NO_PADS))
    x = net.gated(x, net.global_pool(x, is_max=True))
    net.inner_product(net.inner_product(x, 24, relu=True), 128)
    return net


if __name__ == "__main__":
    net = stand_in()
    save(
        __file__,
        {
            "files": {
                kind: {extension: base64.b64encode(data).decode() for extension, data in net.files(kind == "float16").items()}
                for kind in ["float32", "float16"]
            },
            "embeddings": {name: encoded(net(pixels(photo(name)) * 2.0 - 1.0).astype("<f4")) for name in PHOTO_NAMES[:3]},
            "reference": {name: reference_hash(net, photo(name)) for name in PHOTO_NAMES},
            "study": {name: study_hash(net, photo(name)) for name in PHOTO_NAMES},
        },
    )
