/** How each format's files begin, as Latin-1 text. */
const SIGNATURES = {
  jpg: /^\xff\xd8\xff/,
  png: /^\x89PNG/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  tiff: /^(II[*+]|MM.[*+])/s,
  bmp: /^BM/,
  avif: /^.{4}ftyp(.{4})*avi[fs]/s,
  heic: /^.{4}ftyp(.{4})*he[iv][cxms]/s,
  svg: /^(\xef\xbb\xbf)?\s*</,
};

type Format = keyof typeof SIGNATURES;

/** Detects a file's format from its first bytes, and returns the format's usual extension. */
export function formatOf(bytes: Uint8Array): Format | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 48));
  return (Object.keys(SIGNATURES) as Format[]).find((format) => SIGNATURES[format].test(start));
}
