import type { HasherSetup } from "../../hashers/setup.ts";
import type { Hash } from "../../metrics/index.ts";
import { type Step } from "../../transforms/chain.ts";
import { type EditTask } from "./edits.ts";
import { type ImageTask } from "./image.ts";
/** An image for the hasher. With `steps` it is sent as an edited copy; without, as the fixture's own file. */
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
    /** The hash of the first original, for comparing with another worker's. */
    hash: Hash;
    fault?: ControlFault;
}
/** One answer for each hasher, or nothing if a fixture cannot be read: the `hash` task reports that. */
export declare function runControls(task: ControlTask): Promise<ControlAnswer[] | undefined>;
/** `first` is the answer that `ask` has just given for the first of the originals. */
export declare function findFault(ask: (probe: Probe) => Promise<Hash>, first: Hash, originals: Probe[], copies: Probe[]): Promise<ControlFault | undefined>;
