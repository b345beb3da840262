export interface ImportOptions {
    /** The folder with Apple's files; on a Mac, the system's by default. */
    from?: string;
    /** The folder to write to. */
    out: string;
    /** The folder of images that the spec runs on; `photos` in `out` by default. */
    fixtures?: string;
}
export interface Imported {
    /** The `.espresso.net` file that was converted. */
    network: string;
    /** The ONNX file, and the shapes of its input and output. */
    model: string;
    input: number[];
    output: number[];
    /** Left out if the network does not have NeuralHash's shapes, in which case only the model is written. */
    neuralhash?: {
        spec: string;
        /** The spec's entry under `hashers`, as YAML. */
        entry: string;
        fixtures: string;
        /** Which of the spec and `.gitignore` already existed with other content, and were left alone. */
        kept: string[];
    };
}
export declare function importFiles({ from, out, fixtures }: ImportOptions): Promise<Imported>;
