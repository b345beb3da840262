import { type Metric } from "./define.ts";
/** Any number of hashes but one. With none the hasher has declined the image, which then matches nothing. */
export interface HashSet<Value> {
    members: Value[];
    /** A declined image has no member that shows these, so they are copied from the hasher's other hashes. */
    metric?: string;
    length?: number;
}
export declare const DECLINED: HashSet<never>;
/** Joins the hashes of one image in its text. */
export declare const SEPARATOR = ",";
export declare const isSet: <Value>(hash: Value | HashSet<Value>) => hash is HashSet<Value>;
export declare const membersOf: <Value>(hash: Value | HashSet<Value>) => Value[];
export declare const isDeclined: (hash: object) => boolean;
export declare const setOf: <Value>(members: Value[]) => Value | HashSet<Value>;
/** Extends a metric of single hashes to sets of them, under the same name, so that a set and a single hash compare. */
export declare function withSets<Value extends object>(single: Metric<Value>): Metric<Value | HashSet<Value>>;
