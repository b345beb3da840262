import { HashproofError } from "../../errors.ts";
import type { LayerEntry } from "./files.ts";
/** A layer's attributes. It notes which have been read, so that none that matters is passed over. */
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
    assertUnderstood(): void;
}
