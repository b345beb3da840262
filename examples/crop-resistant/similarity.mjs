const BITS = 64;
/** imagehash's default: two segments match if at most a quarter of their bits differ. */
const MAX_DISTANCE = BITS / 4;

const distance = (a, b) => (BigInt(`0x${a}`) ^ BigInt(`0x${b}`)).toString(2).replaceAll("0", "").length;

/** 0 if no segment matches, and 1 for equal hashes. This is 1 - (a - b) / segments, where a - b is imagehash's. */
export default function similarity(a, b) {
  const nearest = a.map((segment) => Math.min(...b.map((other) => distance(segment, other))));
  const matched = nearest.filter((bits) => bits <= MAX_DISTANCE);
  if (matched.length === 0) return 0;
  const meanDistance = matched.reduce((sum, bits) => sum + bits) / matched.length;
  return (matched.length - meanDistance / BITS) / a.length;
}
