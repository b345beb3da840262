export default function scanlines({ width, height, data }, { strength = 0.5 }) {
  for (let y = 0; y < height; y += 3) {
    for (let at = y * width * 3; at < (y + 1) * width * 3; at++) data[at] *= 1 - strength;
  }
  return { width, height, data };
}
