import type { Retrieval } from "../../measure/retrieval.ts";
import type { Hash } from "../../metrics/index.ts";
import { type MatchRule } from "../../metrics/match.ts";
import { type DatasetFigure } from "../../results/datasets.ts";
import { type Estimates, type Share } from "../figures/retrieval.ts";
import { type Evidence } from "./evidence.ts";
import { type Both } from "./pairing.ts";
export declare function figureEvidence(sides: Both<Estimates>, tolerance: number): Evidence<DatasetFigure>[];
/** The recall of today's queries among the earlier hashes of the references. Without queries, both images take a turn. */
export declare function storedRecallOf({ truePairs }: Retrieval, hashOf: Both<(id: number) => Hash>, rule: MatchRule, symmetric: boolean): Share;
/** Gives evidence only if hashing the references again would help. Otherwise any fall is a regression. */
export declare function storedRecallEvidence({ before, after }: Both<Share>, stored: Share, tolerance: number): Evidence[];
