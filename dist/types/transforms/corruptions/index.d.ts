import * as Type from "typebox/type";
declare const KINDS: {
    "gaussian-noise": (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    "shot-noise": (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    "impulse-noise": (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    "defocus-blur": (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    "glass-blur": (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    "motion-blur": (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    "zoom-blur": (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    snow: (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    frost: (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    fog: (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    brightness: (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    contrast: (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    elastic: (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    pixelate: (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
    jpeg: (image: import("../../media/image.ts").Image, severity: number, random: import("../../support/seeded-random.ts").Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
};
export declare const CORRUPTIONS: (keyof typeof KINDS)[];
export declare const corruption: import("../define.ts").Transform<"corruption", {
    kind: Type.TUnsafe<"brightness" | "contrast" | "defocus-blur" | "elastic" | "fog" | "frost" | "gaussian-noise" | "glass-blur" | "impulse-noise" | "jpeg" | "motion-blur" | "pixelate" | "shot-noise" | "snow" | "zoom-blur">;
    severity: Type.TInteger;
}>;
export {};
