import { HashproofError } from "../support/errors.ts";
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
/** The message is the package's name. The pool then installs that package and runs the task again. */
export declare class NotInstalled extends HashproofError {
    readonly missing: NativePackage;
    constructor(missing: NativePackage);
}
type Sharp = typeof import("sharp").default;
export declare const loadSharp: () => Sharp;
export type OnnxRuntime = typeof import("onnxruntime-node");
export declare function loadOnnxRuntime(): OnnxRuntime;
export interface HeifImage {
    handle: unknown;
    get_width(): number;
    get_height(): number;
    /** Fills `target` with RGBA. `done` gets null on failure. */
    display(target: {
        width: number;
        height: number;
        data: Uint8ClampedArray;
    }, done: (result: unknown) => void): void;
    free(): void;
}
interface Libheif {
    HeifDecoder: new () => {
        decoder: unknown;
        decode(bytes: Uint8Array): HeifImage[];
    };
    heif_context_free(context: unknown): void;
    heif_image_handle_is_primary_image(handle: unknown): number;
}
export declare function loadLibheif(): Libheif;
export {};
