import { type NativePackage } from "./pinned.ts";
/** The lockfile that the bundle carries for one native package. */
export declare function readLockfile(name: NativePackage): string;
/** Where hashproof installs a native package for itself. */
export declare function installFolder(name: NativePackage): string;
/**
 * The folder of a native package, if it is there. Another version would give other pixels, so only the pinned one
 * counts. With HASHPROOF_NATIVE set nothing else is searched, which keeps the Action out of the workspace under test.
 */
export declare function locate(name: NativePackage): string | undefined;
type Sharp = typeof import("sharp").default;
export declare function loadSharp(): Sharp;
export type OnnxRuntime = typeof import("onnxruntime-node");
export declare function loadOnnxRuntime(): OnnxRuntime;
export {};
