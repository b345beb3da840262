# Edits that move pixels: scaling, cropping, turning, mirroring and warping.
tests:
  - name: Resize
    transform: { resize: { scale: [2, 0.5, 0.25] } }
  - name: Aspect
    transform: { aspect: { factor: [0.75, 1.5] } }
  - name: Crop
    transform: { crop: { amount: [0.05, 0.1, 0.2, 0.4] } }
  - name: Off-centre crop
    transform: { crop: { amount: [0.1, 0.2], x: 0, y: 0 } }
  - name: Border
    transform: { pad: { amount: [0.05, 0.2] } }
  - name: Letterbox
    transform: pad-to-square
  - name: Shift
    transform: { translate: { x: [0.02, 0.05, 0.1] } }
  - name: Tilt
    transform: { rotate: { degrees: [1, 3, 5, 10, 30] } }
  - name: Right angles
    transform: { rotate: { degrees: [90, 180, 270] } }
  - name: Mirror
    transform: { flip: { axis: [horizontal, vertical] } }
  - name: Shear
    transform: { shear: { degrees: [5, 15] } }
  - name: Perspective
    transform: { perspective: { amount: [0.1, 0.3], side: random } }
  - name: Shuffled tiles
    transform: { tile-shuffle: { amount: [0.125, 1] } }
