export declare function presetNames(): string[];
/** Its YAML, if there is such a preset. */
export declare function presetText(name: string): string | undefined;
export declare function presetSummary(name: string): string;
export declare function unknownPreset(name: string): string;
