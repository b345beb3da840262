export interface ExportRecipe {
    /** Shell commands, one a line. */
    commands: string[];
    /** What to write in the spec afterwards. */
    afterwards: string;
}
/** `library` is the hub's `library_name`. The spec's schema keeps `repository` free of characters that a shell reads. */
export declare function exportRecipe(repository: string, library: string | undefined): ExportRecipe | undefined;
