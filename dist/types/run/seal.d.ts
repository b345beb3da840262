import type { Fixture } from "../spec/fixtures.ts";
import type { KeyOptions } from "./key-options.ts";
export declare const KEY_CURE = "HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";
export declare function secretOf({ privateKey }: KeyOptions): string | undefined;
/** Each file's SHA-256. One that cannot be read is left to the measuring, which says why. */
export declare function digestsOf(images: Fixture[]): Promise<string[]>;
/** The first seals, and any may open. To derive the one of the fixtures takes every one of them. */
export declare function keysOf(secret: string | undefined, digests: string[]): string[];
/** The nonce comes from the content, so that equal runs give equal files. */
export declare function seal(key: string, content: Uint8Array): Buffer;
/** Nothing if no key fits. */
export declare function unseal(keys: string[], sealed: Uint8Array): Buffer | undefined;
