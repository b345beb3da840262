import { type BaselineOptions } from "../baseline/find.ts";
import type { BaselineSource } from "../baseline/source.ts";
import type { Trial } from "../judge/judge.ts";
import type { PlannedImage } from "../spec/images.ts";
import { type Spec } from "../spec/spec.ts";
import type { KeyOptions } from "./key-options.ts";
export interface PrepareOptions extends BaselineOptions, KeyOptions {
    /** The spec's file; `hashproof.yml` by default. */
    spec?: string;
    /** A folder for the reports. Without it nothing is written. */
    out?: string;
    /** `false` skips the spec's `setup` in today's tree. A base's still runs. */
    setup?: boolean;
    /** Writes the spec's `snapshot`. */
    update?: boolean;
    /** Keeps file names and the hashes of single images out of all output. By default the spec's `private`. */
    private?: boolean;
}
export interface Prepared {
    /** Plain data, which refers to images by their index. It has no baseline yet. */
    trial: Trial;
    images: PlannedImage[];
    baseline: BaselineSource;
    /** Those that seal and open what this run keeps private. The first call reads every image. */
    keys(): Promise<string[]>;
}
/** All that is settled before any image is hashed. */
export declare function prepare(options: PrepareOptions, scratch: () => Promise<string>): Promise<Prepared>;
/** Reads the spec, and runs its `setup` unless that is switched off. */
export declare function readAndSetUp({ spec: file, setup, update, log }: PrepareOptions): Promise<Spec>;
