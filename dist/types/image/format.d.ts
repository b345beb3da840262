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
export type Format = keyof typeof SIGNATURES;
/** A file's format by its content, as its usual extension. */
export declare function formatOf(bytes: Uint8Array): Format | undefined;
export {};
