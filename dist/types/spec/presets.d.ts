export declare function presetNames(): string[];
/** A preset's YAML, or nothing if there is no such preset. */
export declare function presetText(name: string): string | undefined;
export declare function presetSummary(name: string): string;
export declare function unknownPreset(name: string): string;
