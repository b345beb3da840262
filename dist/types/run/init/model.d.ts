/** A hasher's entry in the spec, with a comment for each key that is a guess. */
export interface Draft {
    name: string;
    entry: Record<string, unknown>;
    comments: Record<string, string>;
}
/** What a model states about itself, and the usual values for what it does not. `path` is relative to `folder`. */
export declare function draftModel(folder: string, path: string): Promise<Omit<Draft, "name">>;
