import type { KeyOptions } from "./key-options.ts";
export declare const KEY_ADVICE = "HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";
export declare function secretOf({ privateKey }: KeyOptions): string | undefined;
/** A run encrypts with the first key; decryption tries each key. The last is derived from the digests of all images. */
export declare function keysOf(secret: string | undefined, digests: string[]): string[];
/** A digest that only a holder of the key can check a guess against. */
export declare const keyedDigest: (key: string, text: string) => string;
/** The nonce comes from the content, so that equal runs give equal files. */
export declare function seal(key: string, content: Uint8Array): Buffer;
/** Nothing if no key fits. */
export declare function unseal(keys: string[], sealed: Uint8Array): Buffer | undefined;
