import { type Evidence } from "./evidence.ts";
import { type Paired } from "./pairing.ts";
export interface Robustness {
    overall: Evidence[];
    cases: {
        id: string;
        evidence: Evidence[];
    }[];
}
export declare function robustnessEvidence(paired: Paired, tolerance: number): Robustness;
