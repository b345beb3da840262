/** A hasher's entry in the spec, with a comment for each key that is a guess. */
export interface HasherDraft {
    name: string;
    entry: Record<string, unknown>;
    comments: Record<string, string>;
}
/** Drafts a hasher from a model's metadata, with common values for the rest. `path` is relative to `folder`. */
export declare function draftModel(folder: string, path: string): Promise<Omit<HasherDraft, "name">>;
