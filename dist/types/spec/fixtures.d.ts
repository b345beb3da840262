import type { Source } from "./source.ts";
export interface Fixture {
    /** Relative to the spec, with forward slashes: its name in results. */
    path: string;
    /** Where it opens. */
    file: string;
}
export interface FixtureList {
    fixtures: Fixture[];
    /** Hidden images, and files that are neither images nor the usual companions of images. */
    passedOver: string[];
}
/** Formats that cannot be decoded are listed too, so that they are refused by name and not dropped. */
export declare const IMAGE: RegExp;
export declare function findFixtures(source: Source, folder: string, entries: string | string[]): Promise<FixtureList>;
