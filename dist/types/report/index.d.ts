import type { Renderer } from "./define.ts";
/** The renderers, by the name that `hashproof report --format` takes. */
export declare const renderers: Record<string, Renderer>;
