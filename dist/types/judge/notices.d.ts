import type { Measurement } from "../measure/assemble.ts";
import type { Case } from "../spec/spec.ts";
/** What a reader should know about the images. `names` are those of the measured hashers that the user defined. */
export declare function fixtureNotices({ fixtures, images, hashers }: Measurement, names: string[]): string[];
/** Such a case passes whatever the hasher does. One point of a curve, such as a turn by 0°, may be meant to. */
export declare function caseNotices(cases: Case[], idle: string[]): string[];
