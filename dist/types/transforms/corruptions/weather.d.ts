import type { Random } from "../../support/seeded-random.ts";
export declare const snow: (image: import("../../media/image.ts").Image, severity: number, random: Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
export declare const fog: (image: import("../../media/image.ts").Image, severity: number, random: Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
export declare const frost: (image: import("../../media/image.ts").Image, severity: number, random: Random) => import("../../media/image.ts").Image | Promise<import("../../media/image.ts").Image>;
