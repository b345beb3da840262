export interface Model {
    inputShape: readonly (number | string)[];
    embed(tensor: Float32Array, shape: number[]): Promise<Float32Array>;
}
export declare function openModel(file: string, wanted: string | undefined): Promise<Model>;
