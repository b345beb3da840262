/** The inputs that each output depends on. Undefined for a file in ONNX Runtime's own format. */
export declare function dependenciesOf(model: string, inputs: readonly string[], outputs: readonly string[]): Promise<Map<string, string[]> | undefined>;
