import type { NamedPair } from "../spec/pairs.ts";
import type { ParsedSpec } from "../spec/spec.ts";
import { type ImageFile } from "./files.ts";
import type { NamedLabels } from "./labelled/labels.ts";
/**
 * A `fixture` is edited and hashed. An `extra` image is only hashed, to measure the false-match rate on more pairs. A
 * `listed` image is only part of one of the spec's `pairs`. A `query` or a `reference` is only part of its `datasets`.
 */
export type Role = "fixture" | "extra" | "listed" | "query" | "reference";
/** One image file of a run. */
export interface Item extends ImageFile {
    /** Its index in the dataset's items. It is the same in every shard of a run. */
    id: number;
    role: Role;
    /** A fixture's first folder below the one that holds all fixtures. */
    category?: string;
    /** Whether the hashes of its edited copies are kept, and not only their similarities. */
    sampled?: boolean;
}
export declare const isFixture: ({ role }: Pick<Item, "role">) => boolean;
export declare const isOnlyInDataset: ({ role }: {
    role?: string;
}) => boolean;
/** What the spec says about items, by their ids. */
export interface Relations {
    /** Each list holds views of one object. */
    same: number[][];
    pairs: {
        a: number;
        b: number;
        expect: NamedPair["expect"];
        hashers: string[];
        line: number;
    }[];
    /** Absent if the spec has none. */
    datasets?: NamedLabels[];
}
export interface Dataset {
    items: Item[];
    relations: Relations;
    /** Hidden images, and files that are neither images nor the usual companions of images. */
    passedOver: string[];
}
/** Finds a spec's images on disk. With `otherFolder`, it looks there instead, and ignores what is missing and the `datasets`. */
export declare function findDataset(spec: ParsedSpec, otherFolder?: string): Promise<Dataset>;
/** Marks the fixtures whose edited copies are looked up among all images: all of them, or an even sample. */
export declare function withSample(items: Item[], cases: number, hashers: number): Item[];
