import type { Row } from "../../support/csv.ts";
import { type ImageFile } from "../files.ts";
import type { FileFinder } from "./ids.ts";
export interface GroundTruthRow extends Row {
    /** The ids as typed. `reference` is empty for a distractor. */
    query: string;
    reference: string;
}
type Finders = Record<"queries" | "references", FileFinder>;
/** The rows below the header, or all but the titles if there is no header. */
export declare function readGroundTruth(file: string, queries: ImageFile[], finders: Finders): {
    rows: GroundTruthRow[];
    fault?: string;
};
export {};
