"""Pillow's and OpenCV's versions of the transforms, on a small photo."""

import io

import cv2
import numpy as np
from inputs import ROOT, encoded, photo, save, sha256
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageFont, ImageOps

image = photo("birds/macaw.jpg").resize((52, 40), Image.LANCZOS)
pixels = np.asarray(image)


def curve(function):
    return np.clip(np.rint(function(pixels.astype(float))), 0, 255).astype(np.uint8)


def jpeg(quality):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling="4:2:0")
    return Image.open(file)


def rotate(degrees, width=52, height=40):
    matrix = cv2.getRotationMatrix2D((25.5, 19.5), -degrees, 1)
    matrix[:, 2] += (width - 52) / 2, (height - 40) / 2
    return cv2.warpAffine(pixels, matrix, (width, height))


def warp(a, b, c, d, width=52, height=40):
    linear = np.array([[a, b], [c, d]], float)
    shift = np.array([width - 1, height - 1]) / 2 - linear @ (25.5, 19.5)
    return cv2.warpAffine(pixels, np.column_stack([linear, shift]), (width, height))


def perspective(*corners):
    outline = np.float32([(0, 0), (52, 0), (52, 40), (0, 40)])
    return cv2.warpPerspective(pixels, cv2.getPerspectiveTransform(outline - 0.5, np.float32(corners) - 0.5), (52, 40))


def hsv(change):
    planes = cv2.split(cv2.cvtColor(pixels.astype(np.float32) / 255, cv2.COLOR_RGB2HSV))
    return curve(lambda _: 255 * cv2.cvtColor(cv2.merge(change(*planes)), cv2.COLOR_HSV2RGB))


def in_linear_light(*matrix):
    value = pixels / 255
    light = np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)
    light = np.clip(light @ np.reshape(matrix, (3, 3)).T, 0, 1)
    return curve(lambda _: 255 * np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055))


def line_blur(kernel):
    return cv2.filter2D(pixels, -1, kernel / kernel.sum(), borderType=cv2.BORDER_REPLICATE)


def boxed(corners, fill):
    copy = image.copy()
    ImageDraw.Draw(copy, "RGBA").rectangle(corners, fill)
    return copy


def on(colour, picture, corner):
    canvas = Image.new("RGB", image.size, colour)
    canvas.paste(picture, corner)
    return canvas


def vignette(amount):
    x, y = np.meshgrid((np.arange(52) - 25.5) / 26, (np.arange(40) - 19.5) / 20)
    return curve(lambda v: v * ((1 - amount) ** ((x * x + y * y) / 2))[..., None])


def lettering(text, size):
    """Centred on black, 100×36. Drawn sixteen times as large, where hinting makes no difference."""
    font = ImageFont.truetype(ROOT / "src/transforms/font/DejaVuSansCondensed-Bold.ttf", 16 * size)
    canvas = Image.new("L", (1600, 576))
    left = round((100 - sum(map(font.getlength, text)) / 16) / 2)
    pen, baseline = 16 * left, 16 * (round((36 - 1.2 * size) / 2) + 0.95 * size)
    for letter in text:
        ImageDraw.Draw(canvas).text((pen, baseline), letter, 255, font, "ls")
        pen += font.getlength(letter)
    return canvas.reduce(16)


exact = [
    ({"jpeg": {"quality": 75}}, jpeg(75)),
    ({"jpeg": {"quality": 30}}, jpeg(30)),
    ({"jpeg": {"quality": 5}}, jpeg(5)),
    ({"resize": {"scale": 0.5}}, image.resize((26, 20), Image.BICUBIC)),
    ({"resize": {"scale": 1.5}}, image.resize((78, 60), Image.BICUBIC)),
    ({"rotate": {"degrees": 90}}, image.transpose(Image.ROTATE_270)),
    ({"rotate": {"degrees": 180}}, image.transpose(Image.ROTATE_180)),
    ({"rotate": {"degrees": -90}}, image.transpose(Image.ROTATE_90)),
    ({"crop": {"amount": 0.2}}, image.crop((5, 4, 47, 36))),
    ({"pad": {"amount": 0.2}}, ImageOps.expand(image, (5, 4))),
    ("flip", ImageOps.mirror(image)),
    ({"flip": {"axis": "vertical"}}, ImageOps.flip(image)),
    ({"brightness": {"factor": 1.3}}, curve(lambda v: v * 1.3)),
    ({"contrast": {"factor": 1.5}}, curve(lambda v: (v - 128) * 1.5 + 128)),
    ({"gamma": {"gamma": 2.2}}, curve(lambda v: 255 * (v / 255) ** 2.2)),
    ("grayscale", image.convert("L").convert("RGB")),
    ({"fit": {"size": 26}}, ImageOps.contain(image, (26, 26))),
    ({"aspect": {"factor": 4}}, image.resize((104, 20), Image.BICUBIC)),
    ({"crop": {"amount": 0.2, "x": 1, "y": 0}}, image.crop((10, 0, 52, 32))),
    ("crop-to-ratio", ImageOps.fit(image, (40, 40))),
    ({"crop-to-ratio": {"ratio": 2, "y": 1}}, ImageOps.fit(image, (52, 26), centering=(0.5, 1))),
    ({"pad-to-square": {"color": "#f80"}}, ImageOps.pad(image, (52, 52), color="#f80")),
    ({"translate": {"x": 0.25, "y": -0.1}}, image.rotate(0, translate=(13, -4))),
    ("invert", ImageOps.invert(image)),
    ("solarize", ImageOps.solarize(image)),
    ({"posterize": {"levels": 4}}, curve(lambda v: np.rint(v / 85) * 85)),
    ("channel-swap", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)),
    ({"channel-swap": {"order": "gbr"}}, pixels[..., [1, 2, 0]]),
    *[({"median": {"radius": r}}, image.filter(ImageFilter.MedianFilter(2 * r + 1))) for r in (1, 2, 7)],
    ({"box": {"area": 0.25, "x": 0, "color": "green"}}, boxed((0, 10, 25, 29), "green")),
    ({"box": {"area": 0.25, "color": "red", "opacity": 0.4}}, boxed((13, 10, 38, 29), (255, 0, 0, 102))),
    ({"background": {"scale": 0.5, "y": 1, "color": "blue"}}, on("blue", image.resize((26, 20)), (13, 20))),
    ({"corruption": {"kind": "jpeg", "severity": 2}}, jpeg(18)),
]
close = [
    ({"rotate": {"degrees": 5}}, rotate(5)),
    ({"rotate": {"degrees": -130}}, rotate(-130)),
    ({"rotate": {"degrees": 30, "expand": True}}, rotate(30, 66, 61)),
    *[({"blur": {"sigma": sigma}}, cv2.GaussianBlur(pixels, (0, 0), sigma)) for sigma in (0.6, 2, 30)],
    ({"affine": {"matrix": [0.9, 0.3, -0.1, 0.8]}}, warp(0.9, 0.3, -0.1, 0.8)),
    ({"shear": {"degrees": 45, "expand": True}}, warp(1, 1, 0, 1, 92, 40)),
    ({"shear": {"degrees": -20, "axis": "vertical"}}, warp(1, 0, np.tan(np.radians(-20)), 1)),
    ({"perspective": {"amount": 0.5}}, perspective((13, 0), (39, 0), (52, 40), (0, 40))),
    ({"perspective": {"amount": 0.3, "side": "right"}}, perspective((0, 0), (52, 6), (52, 34), (0, 40))),
    ({"saturation": {"factor": 2}}, ImageEnhance.Color(image).enhance(2)),
    ({"hue": {"degrees": -100}}, hsv(lambda h, s, v: ((h - 100) % 360, s, v))),
    ("color-boost", hsv(lambda h, s, v: (h, s + s * (1 - s), v))),
    ({"corruption": {"kind": "brightness"}}, hsv(lambda h, s, v: (h, s, np.minimum(v + 0.3, 1)))),
    ("sepia", image.convert("RGB", (0.393, 0.769, 0.189, 0, 0.349, 0.686, 0.168, 0, 0.272, 0.534, 0.131, 0))),
    ({"opacity": {"level": 0.3, "color": "#2080c0"}}, cv2.addWeighted(pixels, 0.3, np.full_like(pixels, (32, 128, 192)), 0.7, 0)),
    ("protanopia", in_linear_light(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998)),
    ("deuteranopia", in_linear_light(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881)),
    ("tritanopia", in_linear_light(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039)),
    ("sharpen", cv2.addWeighted(pixels, 2, cv2.GaussianBlur(pixels, (0, 0), 1), -1, 0)),
    ({"motion-blur": {"length": 0.2}}, line_blur(np.ones((1, 9)))),
    ({"motion-blur": {"length": 0.11, "degrees": 90}}, line_blur(np.ones((5, 1)))),
    ({"pixelate": {"size": 0.088}}, image.resize((13, 10), Image.BOX).resize((52, 40), Image.NEAREST)),
    ({"vignette": {"amount": 0.7}}, vignette(0.7)),
]


def entry(transform, result, key, store):
    height, width = np.asarray(result).shape[:2]
    return {"transform": transform, "width": width, "height": height, key: store(result)}


save(
    __file__,
    {
        "input": entry(None, image, "pixels", encoded),
        "lettering": entry({"text": {"text": "Sé8 Жg", "size": 0.4}}, lettering("Sé8 Жg", 24), "pixels", encoded),
        "exact": [entry(*each, "sha256", sha256) for each in exact],
        "close": [entry(*each, "pixels", encoded) for each in close],
    },
)
