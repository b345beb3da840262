/** Makes a folder that appears whole or not at all, also when runs race or one is interrupted. */
export declare function fillAtomically(folder: string, fill: (staging: string) => Promise<void>): Promise<void>;
