import { HashproofError } from "../../support/errors.ts";
import type { LayerEntry } from "./files.ts";
/** A layer's attributes. It records which were read, so that an unsupported one is never silently ignored. */
export declare class Layer {
    #private;
    constructor(entry: LayerEntry, blobs: Map<number, Buffer>);
    refuse(reason: string): HashproofError;
    has(key: string): boolean;
    number(key: string, fallback?: number): number;
    whole(key: string, least: number, fallback?: number): number;
    oneOf<const Known extends number>(key: string, known: Known[], fallback?: Known): Known;
    flag(key: string): boolean;
    ignore(...keys: string[]): void;
    blob(key: string, bytes: number): Buffer;
    assertAllKeysRead(): void;
}
