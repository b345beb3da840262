import type { Interval } from "../results/distinct.ts";
/** Rounds to two significant digits, because none of these figures is known more precisely. */
export declare function roughly(value: number): string;
export declare function oneIn(rate: number): string;
export declare function describeInterval({ estimate, low, high }: Interval, things: string): string;
/** A number from the spec: in words if it is round, and otherwise in full. */
export declare function exactly(value: number): string;
