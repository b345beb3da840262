"""The counterparts that transforms.ts times, on one thread: AugLy's where it has one, else Pillow's or OpenCV's.

Prints, for each label, the library and the CPU time in milliseconds on each of the images named.
"""

import io
import json
import sys
import time
from pathlib import Path

import augly.image as augly
import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

sys.path.append(str(Path(__file__).parents[1] / "test/golden"))
from transforms_imagenet_c import KINDS, corrupt  # noqa: E402

# AugLy 1.0 calls what NumPy 1.24 and Pillow 10 removed.
np.float = float
ImageFont.FreeTypeFont.getsize_multiline = lambda font, text: font.getbbox(text)[2:]

cv2.setNumThreads(1)
STICKER = Image.radial_gradient("L").convert("RGBA")
SEPIA = (0.393, 0.769, 0.189, 0, 0.349, 0.686, 0.168, 0, 0.272, 0.534, 0.131, 0)
TO_LINEAR = ((np.arange(256) / 255) ** 2.2 * 65535).astype(np.uint16)
FROM_LINEAR = ((np.arange(65536) / 65535) ** (1 / 2.2) * 255).astype(np.uint8)


def recode(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return Image.open(file).convert("RGB")


def boxed(image):
    copy = image.copy()
    ImageDraw.Draw(copy).rectangle([side * at for at in (0.34, 0.66) for side in image.size], "black")
    return copy


def framed(image, colour):
    mask = Image.radial_gradient("L").resize(image.size, Image.BILINEAR)
    return Image.composite(Image.new("RGB", image.size, colour), image, mask)


def in_hsv(pixels, plane, table):
    planes = list(cv2.split(cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV_FULL)))
    planes[plane] = cv2.LUT(planes[plane], table.astype(np.uint8))
    return cv2.cvtColor(cv2.merge(planes), cv2.COLOR_HSV2RGB_FULL)


def colour_blind(pixels):
    return cv2.LUT(cv2.transform(cv2.LUT(pixels, TO_LINEAR), np.full((3, 3), 1 / 3)), FROM_LINEAR)


def motion_blur(pixels):
    length = round(0.05 * (pixels.size / 3) ** 0.5)
    return cv2.filter2D(pixels, -1, np.full((1, length), 1 / length))


def salt_and_pepper(pixels):
    chance, copy = cv2.randu(np.empty(pixels.shape[:2], np.uint8), 0, 256), pixels.copy()
    copy[chance < 13], copy[chance > 242] = 0, 255
    return copy


def comics(pixels):
    ink = cv2.adaptiveThreshold(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), 255, cv2.ADAPTIVE_THRESH_MEAN_C, 0, 9, 5)
    return cv2.copyTo(cv2.medianBlur(pixels, 5) & 0xE0, ink)


AUGLY = {
    "jpeg": lambda i: augly.encoding_quality(i, quality=8).load(),
    "resize": lambda i: augly.scale(i, factor=0.5, interpolation=Image.BICUBIC),
    "aspect": lambda i: augly.change_aspect_ratio(i, ratio=1.5 * i.width / i.height),
    "flip": augly.hflip,
    "shear": lambda i: augly.skew(i, skew_factor=0.27),
    "perspective": lambda i: augly.perspective_transform(i, sigma=i.width / 12),
    "crop": lambda i: augly.crop(i, x1=0.2, y1=0.2, x2=0.8, y2=0.8),
    "pad": lambda i: augly.pad(i, w_factor=0.05, h_factor=0.05),
    "pad-to-square": augly.pad_square,
    "brightness": lambda i: augly.brightness(i, factor=1.3),
    "contrast": lambda i: augly.contrast(i, factor=0.7),
    "opacity": lambda i: augly.opacity(i, level=0.5),
    "grayscale": augly.grayscale,
    "saturation": lambda i: augly.saturation(i, factor=2),
    "blur": lambda i: augly.blur(i, radius=2),
    "sharpen": lambda i: augly.sharpen(i, factor=4),
    "pixelate": lambda i: augly.pixelization(i, ratio=38 / i.width),
    "gaussian-noise": lambda i: augly.random_noise(i, var=0.0025),
    "text": augly.overlay_text,
    "overlay": lambda i: augly.overlay_image(i, STICKER, overlay_size=0.3),
    "stripes": lambda i: augly.overlay_stripes(i, line_angle=-45, line_width=0.25),
    "meme": lambda i: augly.meme_format(i, text="When you see it", caption_height=i.height // 4),
    "screenshot": lambda i: augly.overlay_onto_screenshot(i, resize_src_to_match_template=False),
    "background": lambda i: augly.overlay_onto_background_image(i, i, overlay_size=0.7, x_pos=0.15, y_pos=0.15),
}
PILLOW = {
    "webp": lambda i: recode(i, "WEBP", quality=3),
    "avif": lambda i: recode(i, "AVIF", quality=10, speed=9, max_threads=1),
    "fit": lambda i: ImageOps.contain(i, (128, 128)),
    "rotate": lambda i: i.rotate(-10, Image.BILINEAR),
    "translate": lambda i: i.rotate(0, translate=(i.width // 5, i.height // 10)),
    "affine": lambda i: i.transform(i.size, Image.AFFINE, (1.07, -0.4, 0, 0.13, 1.2, 0), Image.BILINEAR),
    "crop-to-ratio": lambda i: ImageOps.fit(i, (i.height, i.height)),
    "faded-frame": lambda i: framed(i, "white"),
    "vignette": lambda i: framed(i, "black"),
    "gamma": lambda i: i.point(lambda v: v * v // 255),
    "invert": ImageOps.invert,
    "posterize": lambda i: ImageOps.posterize(i, 2),
    "solarize": ImageOps.solarize,
    "sepia": lambda i: i.convert("RGB", SEPIA),
    "channel-swap": lambda i: Image.merge("RGB", i.split()[::-1]),
    "jitter": lambda i: i.effect_spread(round(0.026 * i.width)),
    "emboss": lambda i: i.convert("L").filter(ImageFilter.EMBOSS).convert("RGB"),
    "stippling": lambda i: i.convert("1").convert("RGB"),
    "box": boxed,
}
OPENCV = {
    "color-boost": lambda p: in_hsv(p, 1, np.arange(256) * (2 - np.arange(256) / 255)),
    "hue": lambda p: in_hsv(p, 0, np.arange(256) + 43),
    **dict.fromkeys(["protanopia", "deuteranopia", "tritanopia"], colour_blind),
    "motion-blur": motion_blur,
    "median": lambda p: cv2.medianBlur(p, 7),
    "uniform-noise": lambda p: cv2.add(p, cv2.randu(np.empty(p.shape, np.int8), (-51,) * 3, (52,) * 3), dtype=cv2.CV_8U),
    "salt-and-pepper": salt_and_pepper,
    "charcoal": cv2.pencilSketch,
    "comics": comics,
    "edge-stylization": cv2.stylization,
    "oil-painting": lambda p: cv2.xphoto.oilPainting(p, 3, 16),
}
IMAGENET_C = {f"corruption-{kind}": lambda p, name=name: corrupt(p, 3, name) for kind, name in KINDS.items()}


def cost(work, image):
    """In milliseconds of CPU time. A first run warms up, unless it is so slow that this cannot matter."""
    for _ in range(2):
        start, runs = time.process_time(), 0
        while (spent := time.process_time() - start) < 0.1 or runs == 0:
            work(image)
            runs += 1
        if spent > 1:
            break
    return 1000 * spent / runs


images = [Image.open(path).convert("RGB") for path in sys.argv[1:]]
arrays = [np.array(image) for image in images]
found = {}
for library, peers, inputs in [
    ("AugLy", AUGLY, images),
    ("Pillow", PILLOW, images),
    ("OpenCV", OPENCV, arrays),
    ("imagecorruptions", IMAGENET_C, arrays[:1]),  # Its glass blur alone takes minutes on the larger image.
]:
    for label, work in peers.items():
        found[label] = {"library": library, "times": [cost(work, image) for image in inputs]}
print(json.dumps(found))
