"""imagehash as most programs call it: one path a line in, one hex hash a line out.

With --as-shown it first reads each file as a viewer would, which mends the faults that the file-formats preset finds.
"""

import io
import sys

import imagehash
from PIL import Image, ImageCms, ImageOps


def as_shown(image):
    profile = image.info.get("icc_profile")
    image = ImageOps.exif_transpose(image)
    if image.mode == "I;16":
        image = image.point(lambda value: value / 257).convert("L")
    if profile and image.mode in ("RGB", "CMYK"):
        image = ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))


for line in sys.stdin:
    with Image.open(line.rstrip("\r\n")) as image:
        print(imagehash.phash(as_shown(image) if "--as-shown" in sys.argv else image), flush=True)
