/** The `.espresso.net` file: NeuralHash's, or else the folder's only one, since guides have it renamed. */
export declare function findNetwork(from: string | undefined): Promise<string>;
