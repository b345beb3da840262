/** The files that hold a model's weights, relative to its folder. */
export declare function externalDataOf(model: string): Promise<string[]>;
