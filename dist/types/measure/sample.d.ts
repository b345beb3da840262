import type { PlannedImage } from "../spec/images.ts";
/** Marks the fixtures whose edited copies are looked up among all images: all of them, or an even sample. */
export declare function withSample(images: PlannedImage[], cases: number): PlannedImage[];
export declare function evenly<Item>(items: Item[], most: number): Item[];
/** Of the sampled fixtures, those whose copies' hashes the results keep, for a report's grid. */
export declare function gridFixturesAmong<Fixture>(sampled: Fixture[]): Fixture[];
