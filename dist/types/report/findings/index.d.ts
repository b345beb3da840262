import { type Finding, type FindingInput } from "./define.ts";
export declare function findingsOf(input: FindingInput): Finding[];
