/** A hash as zeros and ones, first bit first. */
export declare function bitsOf({ bits, hex }: {
    bits: number;
    hex: string;
}): number[];
