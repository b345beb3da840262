import type { Figures } from "../checks/define.ts";
import type { NamedLabels } from "../dataset/labelled/labels.ts";
import type { Counts } from "../measure/counts.ts";
/** Every score of a run as CSV. The pairs are scored again as they are written, so memory does not grow with them. */
export declare function writeScores(file: string, figures: Figures, counts: Counts, datasets?: NamedLabels[]): void;
