/** The packages that hold machine code and so cannot be bundled. A test keeps these equal to package.json's. */
export declare const pinnedVersion: {
    sharp: string;
    "onnxruntime-node": string;
};
export type NativePackage = keyof typeof pinnedVersion;
