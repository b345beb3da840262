# ImageNet-C's fifteen kinds of corruption, each at five severities.
tests:
  - name: Gaussian noise
    transform: { corruption: { kind: gaussian-noise, severity: [1, 2, 3, 4, 5] } }
  - name: Shot noise
    transform: { corruption: { kind: shot-noise, severity: [1, 2, 3, 4, 5] } }
  - name: Impulse noise
    transform: { corruption: { kind: impulse-noise, severity: [1, 2, 3, 4, 5] } }
  - name: Defocus blur
    transform: { corruption: { kind: defocus-blur, severity: [1, 2, 3, 4, 5] } }
  - name: Glass blur
    transform: { corruption: { kind: glass-blur, severity: [1, 2, 3, 4, 5] } }
  - name: Motion blur
    transform: { corruption: { kind: motion-blur, severity: [1, 2, 3, 4, 5] } }
  - name: Zoom blur
    transform: { corruption: { kind: zoom-blur, severity: [1, 2, 3, 4, 5] } }
  - name: Snow
    transform: { corruption: { kind: snow, severity: [1, 2, 3, 4, 5] } }
  - name: Frost
    transform: { corruption: { kind: frost, severity: [1, 2, 3, 4, 5] } }
  - name: Fog
    transform: { corruption: { kind: fog, severity: [1, 2, 3, 4, 5] } }
  - name: Brightness
    transform: { corruption: { kind: brightness, severity: [1, 2, 3, 4, 5] } }
  - name: Contrast
    transform: { corruption: { kind: contrast, severity: [1, 2, 3, 4, 5] } }
  - name: Elastic
    transform: { corruption: { kind: elastic, severity: [1, 2, 3, 4, 5] } }
  - name: Pixelate
    transform: { corruption: { kind: pixelate, severity: [1, 2, 3, 4, 5] } }
  - name: JPEG
    transform: { corruption: { kind: jpeg, severity: [1, 2, 3, 4, 5] } }
