# What happens to a picture that is uploaded, decorated, captured and posted again.
tests:
  - name: Upload
    transform:
      - fit: { size: [1080, 320] }
      - jpeg: { quality: 75 }
  - name: WebP
    transform: { webp: { quality: 60 } }
  - name: AVIF
    transform: { avif: { quality: 45 } }
  - name: Posted three times
    transform:
      - resize: { scale: 0.9 }
      - jpeg: { quality: 80 }
      - resize: { scale: 0.9 }
      - webp: { quality: 70 }
      - sharpen
      - jpeg: { quality: 65 }
  - name: Feed and story crops
    transform: { crop-to-ratio: { ratio: [1, 0.8, 0.5625] } }
  - name: Letterbox
    transform: { pad-to-square: { color: [black, white] } }
  - name: Photo filter
    transform:
      - saturation: { factor: 1.4 }
      - contrast: { factor: 1.15 }
      - vignette: { amount: 0.5 }
  - name: Vintage filter
    transform:
      - sepia: { amount: 0.6 }
      - gaussian-noise: { sigma: 0.03 }
  - name: Watermark
    transform: { text: { text: "@example", size: 0.06, x: 0.95, y: 0.95, opacity: 0.7 } }
  - name: Text across the middle
    transform: text
  - name: Stripes
    transform: { stripes: { opacity: 0.4 } }
  - name: Blacked-out detail
    transform: { box: { area: 0.05, y: 0.3 } }
  - name: Meme
    transform: { meme: { style: [band, outlined] } }
  - name: Screenshot
    transform:
      - screenshot: { device: [phone, desktop] }
      - jpeg: { quality: 80 }
  - name: On a background
    transform: background
  - name: Collage
    transform: collage
