export declare const gaussianNoise: import("./define.ts").Transform<"gaussian-noise", {
    sigma: import("typebox/type").TNumber;
}>;
