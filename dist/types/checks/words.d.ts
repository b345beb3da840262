import type { Acceptable } from "../results/acceptable.ts";
import type { Change, Comparison } from "../results/comparison.ts";
import type { CurveResult, HasherResult, Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
/** A figure and the limit that it missed, with the decimals that tell them apart and do not round the spec's number. */
export declare function formatFigureAndLimit(figure: number, limit: number): [string, string];
export declare function imageInWords({ path, case: id }: {
    path: string;
    case?: string;
}): Message;
export declare function comparedHashers({ hasher, against }: Pick<Comparison, "hasher" | "against">): Message;
export declare function howToAccept(kind: Acceptable): Message;
export declare function describeDistinct({ distinct }: HasherResult): string;
export declare function describeCurve({ holdsTo, unit, required, points, limit }: CurveResult): string;
export declare function changeInWords({ figure, before, after }: Change): string;
export declare const changedInWords: (changed: number, all: number) => string;
/** Summarises a comparison. The summary always says how many hashes changed. */
export declare function describeComparison({ hasher, against, baseVersion, fixtures, tested, compatibility }: Comparison, { hashers, fixtures: all }: Pick<Results, "hashers" | "fixtures">): Message;
