/** How each format's files begin, as Latin-1 text. */
declare const SIGNATURES: {
    jpg: RegExp;
    png: RegExp;
    gif: RegExp;
    webp: RegExp;
    tiff: RegExp;
    bmp: RegExp;
    avif: RegExp;
    heic: RegExp;
    svg: RegExp;
};
type Format = keyof typeof SIGNATURES;
/** Detects a file's format from its first bytes, and returns the format's usual extension. */
export declare function formatOf(bytes: Uint8Array): Format | undefined;
export {};
