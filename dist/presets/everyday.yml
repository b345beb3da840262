# Mild edits that any hasher should survive: saving again, scaling, and touching up.
tests:
  - name: JPEG
    transform: { jpeg: { quality: [90, 70, 50] } }
  - name: WebP
    transform: { webp: { quality: 75 } }
  - name: Resize
    transform: { resize: { scale: [0.75, 0.5] } }
  - name: Brightness
    transform: { brightness: { factor: [0.85, 1.15] } }
  - name: Contrast
    transform: { contrast: { factor: [0.85, 1.15] } }
  - name: Gamma
    transform: { gamma: { gamma: [0.8, 1.25] } }
  - name: Saturation
    transform: { saturation: { factor: [0.7, 1.3] } }
  - name: Black and white
    transform: grayscale
  - name: Softening
    transform: { blur: { sigma: 1 } }
  - name: Sharpening
    transform: sharpen
  - name: Denoising
    transform: median
  - name: Sensor noise
    transform: { gaussian-noise: { sigma: 0.02 } }
