import type { Trial } from "../judge/judge.ts";
import type { Fixture } from "../spec/fixtures.ts";
interface Named {
    path: string;
    category?: string;
}
export declare function anonymousImages<Each extends Named>(list: Each[]): Each[];
/** A base's fixtures pair with today's by content, so they need no names. */
export declare function anonymousBase<Each extends Named>(list: Each[], isSecret?: (_each: Each) => boolean): Each[];
export declare function anonymousTrial(trial: Trial): Trial;
/** An error without hashes, a program's stderr, or file names other than the spec's own. `images` have their real names. */
export declare function anonymousError(error: unknown, images: Fixture[], specText?: string): unknown;
export {};
