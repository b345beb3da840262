/** Finds NeuralHash's `.espresso.net` file, or else the folder's only one, since some guides say to rename it. */
export declare function findNetwork(from: string | undefined): Promise<string>;
