import { bitsOf } from "../../../../support/bits.ts";

export function flippedIn(hex: string, original: string, length: number): boolean[] {
  const before = bitsOf({ hex: original, bits: length });
  return bitsOf({ hex, bits: length }).map((bit, at) => bit !== before[at]);
}

/** Draws a hash as a grid of bits and as hex. A flipped bit is drawn as a cross, and its hex digit is underlined. */
export function Bits({ hex, original, length }: { hex: string; original: string; length: number }) {
  const bits = bitsOf({ hex, bits: length });
  const flipped = flippedIn(hex, original, length);
  const columns = Math.min(length, 2 ** Math.ceil(Math.log2(Math.sqrt(length * 2.5))));
  const path = (keep: (at: number) => boolean, shape: string) =>
    bits
      .map((_, at) => (keep(at) ? `M${(at % columns) * 10 + 1} ${Math.floor(at / columns) * 10 + 1}${shape}` : ""))
      .join("");
  const square = "h8v8h-8z";
  return (
    <>
      <svg class="bits" viewBox={`0 0 ${columns * 10} ${Math.ceil(length / columns) * 10}`} aria-hidden="true">
        <path class="zero" d={path((at) => !flipped[at] && bits[at] === 0, square)} />
        <path class="one" d={path((at) => !flipped[at] && bits[at] === 1, square)} />
        <path class="flipped" d={path((at) => flipped[at]!, "m1 1l6 6m0-6l-6 6")} />
      </svg>
      <Hex hex={hex} original={original} />
    </>
  );
}

/** A hash in groups of four digits. Those that differ from the original's are underlined. */
export function Hex({ hex, original }: { hex: string; original: string }) {
  const digits = [...hex].map((digit, at) => (digit === original[at] ? digit : <mark key={at}>{digit}</mark>));
  return (
    <span class="hex">
      {Array.from({ length: Math.ceil(hex.length / 4) }, (_, group) => (
        <span key={group}>{digits.slice(group * 4, group * 4 + 4)}</span>
      ))}
    </span>
  );
}
