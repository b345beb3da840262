/**
 * The packages that are not bundled: two hold machine code, and libheif is large and under the LGPL. A test keeps these
 * equal to package.json's.
 */
export declare const pinnedVersion: {
    sharp: string;
    "onnxruntime-node": string;
    "libheif-js": string;
};
export type NativePackage = keyof typeof pinnedVersion;
