"""The library under test."""

from PIL import Image


def gradient_hash(image):
    """64 bits: whether each pixel of a 9×8 grey thumbnail is darker than the one to its right."""
    pixels = image.convert("L").resize((9, 8), Image.LANCZOS).tobytes()
    bits = 0
    for row in range(8):
        for at in range(9 * row, 9 * row + 8):
            bits = bits << 1 | (pixels[at] < pixels[at + 1])
    return bits
