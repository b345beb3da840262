import type { Step } from "../transforms/chain.ts";
import type { Path, Source } from "./source.ts";
/** Reports the missing files of `steps`. `given` is the parameters as written at `at`, before sweeps were expanded. */
export declare function checkFiles(source: Source, folder: string, at: Path, given: unknown, steps: Step[]): void;
/** A path is part of the case's id and so of its seed, which must not depend on how the slashes were typed. */
export declare function withNormalizedPaths(step: Step): Step;
