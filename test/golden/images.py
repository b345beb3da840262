"""Small files of many kinds, and Pillow's reading of each as stored and as a viewer shows it."""

import io
from pathlib import Path

import numpy as np
from inputs import encoded, photo, save
from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

register_heif_opener()
FOLDER = Path(__file__).with_name("images")


def as_shown(image):
    profile = image.info.get("icc_profile")
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I;16"):
        samples = np.asarray(image)
        grey = np.where(samples == image.info.get("transparency"), 255, samples >> 8)
        return Image.fromarray(grey.astype(np.uint8)).convert("RGB")
    alpha = image.convert("RGBA").getchannel("A")
    if image.mode != "CMYK":
        image = image.convert("RGB")
    if profile and profile[16:20] != b"GRAY":
        image = ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB")
    return Image.composite(image.convert("RGB"), Image.new("RGB", image.size, "white"), alpha)


def readings(path):
    return {"stored": Image.open(path).convert("RGB"), "viewer": as_shown(Image.open(path))}


def files():
    picture = photo("objects/coffee.jpg").resize((18, 10))
    see_through = picture.copy()
    see_through.putalpha(Image.linear_gradient("L").resize(picture.size))
    exif = Image.Exif()
    exif[0x0112] = 6
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    lossless = {"quality": -1, "chroma": 444}
    return {
        "turned.jpg": (picture, {"exif": exif}),
        "turned.tiff": (picture, {"exif": exif}),
        "turned.webp": (picture, {"exif": exif, "lossless": True}),
        "profile.jpg": (picture, {"icc_profile": swapped}),
        "profile.heic": (picture, {"icc_profile": swapped, **lossless}),
        "cmyk.jpg": (Image.merge("CMYK", [*picture.split(), picture.convert("L")]), {}),
        "alpha.png": (see_through, {}),
        "alpha.heic": (see_through, lossless),
        "grey-alpha.png": (see_through.convert("LA"), {}),
        "grey-16.png": (Image.fromarray((np.asarray(picture.convert("L"), np.uint16) ** 2)), {}),
        "one-bit.png": (picture.convert("1"), {}),
        "palette.png": (picture.quantize(8), {"transparency": 1}),
        "animated.gif": (picture.quantize(8), {"transparency": 1, "save_all": True, "append_images": [ImageOps.flip(picture)]}),
        "plain.bmp": (picture, {}),
        "palette.bmp": (picture.quantize(8), {}),
        "spare-channel.bmp": (see_through, {}),
        "plain.avif": (picture, {"quality": 100, "subsampling": "4:4:4"}),
        "video-levels.avif": (picture, {"quality": 100, "subsampling": "4:0:0", "range": "limited"}),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (image, options) in files().items():
        image.save(FOLDER / name, **options)
    save(__file__, {name: {mode: encoded(image) for mode, image in readings(FOLDER / name).items()} for name in files()})
