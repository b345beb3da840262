import { type DetachedList } from "../results/parts.ts";
import type { Results } from "../results/results.ts";
type SealedFields = Pick<Results, "sealed" | "sealedParts">;
export declare function sealInParts(content: {
    hashers: object;
}, key: string, limit?: number): SealedFields;
/** Gives nothing if no key fits. `source` names the results in errors. */
export declare function unsealParts<Content>({ sealed, sealedParts }: SealedFields, keys: string[], source: string): (Content & {
    lists?: DetachedList[];
}) | undefined;
export {};
