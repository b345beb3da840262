export declare const BASE_CURES: string;
