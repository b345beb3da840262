/** A figure and the limit that it missed, with the decimals that tell them apart and do not round the spec's number. */
export declare function besideLimit(figure: number, limit: number): [string, string];
