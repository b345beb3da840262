import type { Step } from "../transforms/chain.ts";
import type { Path, Source } from "./source.ts";
/** `given` holds the parameters at `at`, sweeps and all, that `steps` were made from. */
export declare function checkFiles(source: Source, folder: string, at: Path, given: unknown, steps: Step[]): void;
/** A path is part of the case's id, and so of its seed, which its slashes must not change. */
export declare function withTidyPaths(step: Step): Step;
