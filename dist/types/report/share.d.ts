/** A figure to one decimal, or nothing. One miss among thousands must not read as 100%. */
export declare function share(value: number | undefined): string;
