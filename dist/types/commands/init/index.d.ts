import type { MeasureOptions } from "../../measure/measure.ts";
export interface InitOptions extends MeasureOptions {
    /** Where the spec goes; the current folder by default. The other paths are relative to it. */
    folder?: string;
    /** Entries for the spec's `fixtures`; by default the folder with the most images. */
    fixtures?: string[];
    /** ONNX files; by default those that are found. */
    model?: string[];
    /** What the workflow's `uses` names. */
    action?: string;
}
export interface Initialised {
    /** The new files, the spec first. */
    written: string[];
    /** What the user should know or check. */
    notes: string[];
}
/** Writes a first spec, measured on the images that are there, and a workflow. It overwrites nothing. */
export declare function init(options?: InitOptions): Promise<Initialised>;
