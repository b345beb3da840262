import type { Change, Comparison } from "../results/comparison.ts";
import type { CurveResult, HasherResult, Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
/** A figure and the limit that it missed, with the decimals that tell them apart and do not round the spec's number. */
export declare function formatFigureAndLimit(figure: number, limit: number): [string, string];
export declare function imageInWords({ path, case: id }: {
    path: string;
    case?: string;
}): Message;
/** The hash that moved furthest: the old one, the new one and their distance, as far as those are known. */
export declare function describeChangedHash({ against, compatibility: { examples } }: Comparison): Message;
export declare function comparedHashers({ hasher, against }: Pick<Comparison, "hasher" | "against">): Message;
/** The fields of a failure that name the hashers of its comparison. */
export declare const hashersOf: ({ hasher, against }: Pick<Comparison, "hasher" | "against">) => {
    hasher: string;
    against?: string | undefined;
};
export declare function describeDistinct({ distinct }: HasherResult): string;
export declare function describeCurve({ holdsTo, unit, required, points, limit }: CurveResult): string;
export declare function changeInWords({ figure, before, after }: Change): string;
export declare const changedInWords: (changed: number, all: number) => string;
/** Summarises a comparison. The summary always says how many hashes changed. */
export declare function describeComparison({ hasher, against, baseVersion, fixtures, tested, compatibility }: Comparison, { hashers, fixtures: all }: Pick<Results, "hashers" | "fixtures">): Message;
