/** The packages that hold machine code and so cannot be bundled. A test keeps these equal to package.json's. */
export const pinnedVersion = { sharp: "0.35.6", "onnxruntime-node": "1.31.1" };

export type NativePackage = keyof typeof pinnedVersion;
