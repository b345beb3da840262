import type { DistinctInput } from "./distinct.ts";
import { type Fixture, type FixtureList } from "./fixtures.ts";
import type { NamedPair } from "./pairs.ts";
import type { Source } from "./source.ts";
export interface PlannedImage extends Fixture {
    /** Absent for a fixture. An `extra` image only sharpens the false-match rate; a `listed` one is only part of a pair. */
    role?: "extra" | "listed";
    /** The fixture's first folder below the one that holds them all. */
    category?: string;
    /** Whether its edited copies' hashes are kept, and not only their similarities. */
    sampled?: boolean;
}
/** Numbers are indexes of images. */
export interface Relations {
    /** Views of one item. */
    same: number[][];
    pairs: {
        a: number;
        b: number;
        expect: NamedPair["expect"];
        hashers: string[];
        line: number;
    }[];
}
export interface ImageList extends FixtureList {
    /** The fixtures, then the extra images, then the listed ones. */
    images: PlannedImage[];
    relations: Relations;
}
export interface ImageEntries extends Pick<DistinctInput, "extra" | "same"> {
    fixtures: string | string[];
    pairs: NamedPair[];
}
/** What a later run needs to tell that a pair was dropped. It is a digest, because file names may be private. */
export declare function digestPair({ paths, expect, hashers }: NamedPair): {
    digest: string;
    hashers: string[];
};
export declare function findImages(source: Source, folder: string, entries: ImageEntries): Promise<ImageList>;
