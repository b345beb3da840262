export declare const defocusBlur: import("./kind.ts").Kind;
export declare const glassBlur: import("./kind.ts").Kind;
export declare const motionBlur: import("./kind.ts").Kind;
export declare const zoomBlur: import("./kind.ts").Kind;
