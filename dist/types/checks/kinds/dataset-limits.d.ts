import { type DatasetResult } from "../../results/datasets.ts";
import { type Message } from "../../support/message.ts";
import type { CheckInput, Figures, FoundFailure, ListedCheck } from "../define.ts";
type Kind = "expectation" | "distinct";
type Limit = DatasetResult["checks"][number];
export declare function datasetLimitChecks({ hashers }: Figures, kind: Kind): ListedCheck[];
export declare function datasetLimitFailures({ spec, figures }: CheckInput, kind: Kind): FoundFailure[];
/** A sentence without its capital, about the hasher as "it". */
export declare function limitFault({ expect, limit }: Limit, result: DatasetResult): Message;
export {};
