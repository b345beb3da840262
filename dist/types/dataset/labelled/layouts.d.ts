import type { DatasetInput } from "../../spec/datasets.ts";
import type { Path, Source } from "../../spec/source.ts";
import { type ImageFile } from "../files.ts";
import type { Labels } from "./labels.ts";
export interface LayoutContext {
    source: Pick<Source, "report" | "throwIfReported">;
    /** The dataset's place in the spec. */
    at: Path;
    input: DatasetInput;
    /** Where to look for files, in order of preference. */
    folders: string[];
    /** The images that one of the dataset's keys names. With `entries` in place of its value, finding none is no mistake. */
    find(key: keyof DatasetInput, entries?: string[]): Promise<ImageFile[]>;
}
/** `unknownIds` are those of a ground truth that name no file. They have been reported. */
export type FoundLabels = Labels<ImageFile> & {
    unknownIds?: string[];
};
export declare function readLayout(context: LayoutContext): Promise<FoundLabels>;
