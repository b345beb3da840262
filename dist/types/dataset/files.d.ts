import type { Path, Source } from "../spec/source.ts";
export interface ImageFile {
    /** Relative to the spec, with forward slashes: its name in results. */
    path: string;
    /** Its absolute path. */
    file: string;
}
/** Formats that cannot be decoded are listed too, so that they are refused by name and not dropped. */
export declare const IMAGE_ENDINGS = "jpe?g|jpe|jfif|a?png|webp|avifs?|gif|tiff?|svg|hei[cf]|bmp|jxl|jp2|ico|psd|p[bgpn]m|tga|dng";
export declare const IMAGE: RegExp;
/** Takes the place of a spec's source where missing files are no mistake. */
export declare const IGNORE_MISTAKES: Pick<Source, "report" | "throwIfReported">;
/** Expands the spec's entries at `at`, and reports mistakes there. `passedOver` are the files that may be images too. */
export declare function findImageFiles(source: Pick<Source, "report" | "throwIfReported">, at: Path, folder: string, entries: string | string[]): Promise<{
    files: ImageFile[];
    passedOver: string[];
}>;
/**
 * The paths of the clusters that an entry names: folders, and images that are clusters of their own. A folder that is
 * the `only` entry holds the clusters, since a single cluster would be no dataset.
 */
export declare function clusterRoots(folder: string, entry: string, only: boolean): Promise<string[]>;
/** A file's SHA-256, or "" if it cannot be read. The worker that decodes the file then reports why. */
export declare const digestIfReadable: (file: string) => Promise<string>;
/** Reads one file at a time, so that memory stays small. */
export declare function digestsOf(images: ImageFile[]): Promise<string[]>;
