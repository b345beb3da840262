export declare const snow: import("./kind.ts").Kind;
export declare const fog: import("./kind.ts").Kind;
export declare const frost: import("./kind.ts").Kind;
