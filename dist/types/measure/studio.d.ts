import type { Fixture } from "../spec/fixtures.ts";
import { type Pool, type PoolOptions } from "./pool.ts";
import type { Thumbnail } from "./thumbnail.ts";
import type { KeyedVariant, Order } from "./work.ts";
export interface StudioOptions extends PoolOptions {
    cache?: boolean;
}
export type Sitter = Fixture & {
    sha256: string;
};
export interface Studio {
    /** Whether the measuring should take this one in passing. */
    wants(image: Sitter, variant: KeyedVariant): boolean;
    keep(image: Sitter, variant: KeyedVariant, thumbnail: Thumbnail): void;
    /** Takes over workers that have done their measuring. */
    adopt(pool: Pool): void;
    /** Starts a worker only for what is neither kept nor cached. */
    take(image: Sitter, variants: KeyedVariant[]): Promise<Thumbnail[]>;
    close(): Promise<void>;
}
/** `inPassing` are the paths of the fixtures whose every edit is wanted. */
export declare function openStudio({ decode, maxSize, seed, folder }: Pick<Order, "decode" | "maxSize" | "seed" | "folder">, inPassing: ReadonlySet<string>, { cache, ...options }: StudioOptions): Studio;
