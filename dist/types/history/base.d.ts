import type { LiveBase, Rulebook } from "../judge/judge.ts";
import { type Covered } from "./fixtures.ts";
import { type GitAuth } from "./git.ts";
/** `absent` is a commit from before the spec. `scratch` must last as long as the hashers are used. */
export declare function loadBase(today: Rulebook, against: string, scratch: string, auth?: GitAuth): Promise<(LiveBase & Covered) | {
    absent: string;
}>;
