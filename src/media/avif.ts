import type { Sharp } from "sharp";

/**
 * libheif stretches video levels (16 to 235) to the full range as part of its colour conversion, and so leaves them as
 * they are in a picture that has no colour.
 */
export function withFullRange(reader: Sharp, bytes: Uint8Array): Sharp {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const properties = file.subarray(file.indexOf("ipco"), file.indexOf("ipma"));
  const flag = (box: string, offset: number, bit: number) => {
    const at = properties.indexOf(box);
    return at < 0 ? undefined : Boolean(properties[at + box.length + offset]! & bit);
  };
  // An alpha plane is monochrome too, and sharp would stretch after flattening.
  const monochrome = flag("av1C", 2, 0x10) && !properties.includes("auxC");
  const fullRange = flag("colrnclx", 6, 0x80) ?? streamIsFullRange(properties) ?? true;
  // The half makes sharp's truncation a rounding.
  return monochrome && !fullRange
    ? reader.pipelineColourspace("srgb").linear(255 / 219, 0.5 - (16 * 255) / 219)
    : reader;
}

/**
 * By the AV1 sequence header, where the `av1C` box repeats it. Without colour that header ends with the range, a flag
 * for film grain, a one, and zeros to fill the byte.
 */
function streamIsFullRange(properties: Buffer): boolean | undefined {
  const [sequenceHeader, start] = [0x0a, properties.indexOf("av1C") + 8];
  const end = start + 2 + (properties[start + 1] ?? 0);
  if (properties[start] !== sequenceHeader || end > properties.length) return undefined;
  const last = properties.readUInt16BE(end - 2);
  return Boolean(last & ((last & -last) << 2));
}
