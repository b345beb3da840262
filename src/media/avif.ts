import type { Sharp } from "sharp";

/**
 * Expands a monochrome AVIF from video levels (16 to 235) to the full range. libheif does that as part of its colour
 * conversion, which it skips for a picture that has no colour.
 */
export function withFullRange(reader: Sharp, bytes: Uint8Array): Sharp {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const properties = file.subarray(file.indexOf("ipco"), file.indexOf("ipma"));
  const flag = (box: string, offset: number, bit: number) => {
    const at = properties.indexOf(box);
    return at < 0 ? undefined : Boolean(properties[at + box.length + offset]! & bit);
  };
  // Files with alpha are skipped: an alpha plane is monochrome too, and sharp would expand the range after flattening.
  const monochrome = flag("av1C", 2, 0x10) && !properties.includes("auxC");
  const fullRange = flag("colrnclx", 6, 0x80) ?? streamIsFullRange(properties) ?? true;
  // Adding 0.5 turns sharp's truncation into rounding.
  return monochrome && !fullRange
    ? reader.pipelineColourspace("srgb").linear(255 / 219, 0.5 - (16 * 255) / 219)
    : reader;
}

/**
 * Reads the range from the AV1 sequence header, if the `av1C` box has a copy of it. A monochrome header ends with the
 * range bit, a film grain flag, a one, and zeros to fill the byte.
 */
function streamIsFullRange(properties: Buffer): boolean | undefined {
  const [sequenceHeader, start] = [0x0a, properties.indexOf("av1C") + 8];
  const end = start + 2 + (properties[start + 1] ?? 0);
  if (properties[start] !== sequenceHeader || end > properties.length) return undefined;
  const last = properties.readUInt16BE(end - 2);
  return Boolean(last & ((last & -last) << 2));
}
