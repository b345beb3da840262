export declare function findFiles(folder: string, pattern: string): Promise<string[]>;
/** Guesses `fixtures`: the top-level folder with the most images, narrowed to their deepest common folder. */
export declare function guessFixtures(folder: string): Promise<string>;
