import type { DatabasePlan } from "./databases.ts";
import type { PlannedHasher } from "./hasher.ts";
import type { Source } from "./source.ts";
/** The names of the hashers that a hasher combines, directly or through another combination. */
export declare function allMembersOf(hasher: PlannedHasher, hashers: PlannedHasher[]): Set<string>;
/** The hasher of this name, or for a combination those that give its hashes. */
export declare function hashersToRun(name: string, hashers: PlannedHasher[]): PlannedHasher[];
/** `known` names all the spec's hashers, also those with mistakes. */
export declare function checkCombinations(source: Source, hashers: PlannedHasher[], known: string[]): void;
/** A list holds one hash of bits or one embedding in each row. */
export declare function checkListHashers(source: Source, databases: DatabasePlan[], hashers: PlannedHasher[]): void;
