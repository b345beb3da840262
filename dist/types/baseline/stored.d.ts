import { type Baseline } from "./baseline.ts";
export declare function storedBaseline(path: string): Promise<Baseline>;
