import type { HasherSetup } from "../hashers/setup.ts";
import { type Hash } from "../results/hash.ts";
import { type Step } from "../transforms/chain.ts";
import { type EditTask } from "./edits.ts";
import { type ImageTask } from "./image-task.ts";
/** An image to send. With `steps` it goes as an edited copy does; without, as a fixture's own file. */
export interface Probe extends Pick<ImageTask, "input" | "name"> {
    steps?: Step[];
}
export interface ControlTask extends Omit<EditTask, "input"> {
    hashers: HasherSetup[];
    /** A few fixtures. The first is sent before and after the copies. */
    originals: Probe[];
    /** For each hasher, in the order in which to send them. Neighbours show different pictures where there are any. */
    copies: Probe[][];
}
export interface ControlFault {
    /** `unstable`: one image got two answers. `repeats`: an image got the answer of the one before it. */
    problem: "unstable" | "repeats";
    path: string;
    case?: string;
}
export interface ControlAnswer {
    /** Of the first of the originals, for comparing with another worker's. */
    hash: Hash;
    fault?: ControlFault;
}
/** For each hasher. Nothing if a fixture cannot be read, which the measuring reports. */
export declare function runControls(task: ControlTask): Promise<ControlAnswer[] | undefined>;
/** `first` is the answer that `ask` has just given for the first of the originals. */
export declare function findFault(ask: (probe: Probe) => Promise<Hash>, first: Hash, originals: Probe[], copies: Probe[]): Promise<ControlFault | undefined>;
