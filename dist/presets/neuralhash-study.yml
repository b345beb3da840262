# The NeuralHash study's 27 effects, then channel swaps, resizes, rotations, an effect with a rotation, and affine maps.
# The study is the Wolfram notebook "Analyzing Apple's NeuralHash surveillance system". The amounts that it names are
# kept; all other settings are ours.
tests:
  # The effects, in the study's order.
  - name: Colour boost
    transform: color-boost
  - name: Salt and pepper
    transform: salt-and-pepper
  - name: Noise
    transform: { uniform-noise: { amount: [0.1, 0.2, 0.5] } }
  - name: Gaussian noise
    transform: { gaussian-noise: { sigma: 0.2 } }
  - name: Deuteranopia
    transform: deuteranopia
  - name: Protanopia
    transform: protanopia
  - name: Tritanopia
    transform: tritanopia
  - name: Posterisation
    transform: { posterize: { levels: [32, 16, 8, 4] } }
  - name: Solarisation
    transform: solarize
  - name: Faded frame
    transform: { faded-frame: { width: 0.2 } }
  - name: Torn frame
    transform: { torn-frame: { width: 0.1 } }
  - name: Vignette
    transform: vignette
  - name: Decolourisation
    transform: grayscale
  - name: Sepia
    transform: sepia
  - name: Charcoal
    transform: charcoal
  - name: Comics
    transform: comics
  - name: Edge stylisation
    transform: edge-stylization
  - name: Embossing
    transform: emboss
  - name: Jitter
    transform: jitter
  - name: Motion blur
    transform: motion-blur
  - name: Oil painting
    transform: oil-painting
  - name: Stippling
    transform: stippling

  # Its other experiments.
  - name: Channel swaps
    transform: { channel-swap: { order: [rbg, grb, gbr, brg, bgr] } }
  - name: Resizes
    transform: { resize: { scale: [0.75, 0.5, 0.25, 0.1] } }
  - name: Rotations
    transform: { rotate: { degrees: [5, 10, 20, 45, 90, 180] } }
  - name: Rotation with a faded frame
    transform:
      - rotate: { degrees: 10 }
      - faded-frame: { width: 0.2 }
  - name: Affine maps
    transform: { affine: { matrix: [[1, 0.3, 0, 1], [1, 0, 0.3, 1], [0.9, 0.3, -0.1, 0.8]] } }
