"""Photos with borders, and the box that Pillow's `getbbox` finds inside them before any lossy step."""

import io

from inputs import encoded, photo, save, sha256
from PIL import Image, ImageChops, ImageOps

picture = photo("birds/macaw.jpg").resize((104, 80), Image.LANCZOS)

# Each frame is a colour and its depths on the left, top, right and bottom, from the innermost frame outwards.
FRAMES = {
    "black letterbox": [("black", (0, 13, 0, 13))],
    "white pillarbox": [("white", (21, 0, 22, 0))],
    "red border": [("red", (11, 11, 11, 11))],
    "uneven grey border": [("#909090", (5, 9, 19, 30))],
    "white frame in black bars": [("white", (10, 10, 10, 10)), ("black", (0, 19, 0, 19))],
    "black bars in a blue border": [("black", (14, 0, 14, 0)), ("blue", (9, 9, 9, 9))],
}


def inside(image, frames):
    left = top = 0
    for _ in range(frames):
        box = ImageChops.difference(image, Image.new("RGB", image.size, image.getpixel((0, 0)))).getbbox()
        image, left, top = image.crop(box), left + box[0], top + box[1]
    return {"box": {"left": left, "top": top, "width": image.width, "height": image.height}, "sha256": sha256(image)}


def saved(image, *format, **options):
    file = io.BytesIO()
    image.save(file, *format, **options)
    return encoded(file.getbuffer())


cases = []
for name, frames in FRAMES.items():
    image = picture
    for colour, depths in frames:
        image = ImageOps.expand(image, depths, colour)
    cases.append({"name": name, "frames": frames, "jpeg": saved(image, "JPEG", quality=50), **inside(image, len(frames))})

save(__file__, {"picture": saved(picture, "PNG"), "cases": cases})
