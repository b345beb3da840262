# The same picture, saved in the ways that break hashers: EXIF orientation, 16 bits, CMYK, a palette, alpha.
tests:
  - name: EXIF orientation
    transform: { store: { as: [exif-1, exif-2, exif-3, exif-4, exif-5, exif-6, exif-7, exif-8] } }
  - name: 16 bits
    transform: { store: { as: [16-bit, 16-bit-grey] } }
  - name: Colour profile
    transform: { store: { as: [cmyk, display-p3] } }
  - name: Palette
    transform: { store: { as: palette } }
  - name: Colour hidden under alpha
    transform: { store: { as: hidden-colour } }
