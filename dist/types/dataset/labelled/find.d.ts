import type { ParsedSpec } from "../../spec/spec.ts";
import { type FoundLabels } from "./layouts.ts";
export type FoundDataset = FoundLabels & {
    name: string;
    passedOver: string[];
};
/** With `otherFolders`, it looks in all of those instead of the spec's own, and ignores what is missing. */
export declare function findLabelled(spec: ParsedSpec, otherFolders?: string[]): Promise<FoundDataset[]>;
