export declare function findFiles(folder: string, pattern: string): Promise<string[]>;
/** An entry for `fixtures`: the folder with the most images, narrowed to where they all are. */
export declare function guessFixtures(folder: string): Promise<string>;
