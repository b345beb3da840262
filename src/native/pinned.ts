/**
 * The packages that are not bundled: two hold machine code, and libheif is large and under the LGPL. A test keeps these
 * equal to package.json's.
 */
export const pinnedVersion = { sharp: "0.35.6", "onnxruntime-node": "1.31.1", "libheif-js": "1.23.7" };

export type NativePackage = keyof typeof pinnedVersion;
