import type { Results } from "../../results/results.ts";
import type { HasherFinding } from "./of-hasher.ts";
/**
 * Adds a combination's finding to that of its member, unless the combination was changed itself. A combination that
 * fails another kind of check keeps its finding, since the member's advice would not be enough to accept it.
 */
export declare function joinToMembers(findings: HasherFinding[], hashers: Results["hashers"]): HasherFinding[];
