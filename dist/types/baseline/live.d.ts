import type { ImageFile } from "../dataset/files.ts";
import type { Spec } from "../spec/spec.ts";
import type { LiveBaseline } from "./baseline.ts";
import type { BaseTree } from "./tree.ts";
type PreparedHashers = Pick<LiveBaseline, "hashers" | "caveats">;
/** Prepares the base's hashers whose names are still in today's spec, and their members. `copied` lists files taken from today's tree. */
export declare function prepareHashers({ tree, spec, copied }: {
    tree: BaseTree;
    spec: Spec;
    copied?: string[];
}, { spec: today, items: images }: {
    spec: Spec;
    items: ImageFile[];
}, scratch: string, log?: (line: string) => void): Promise<PreparedHashers>;
export {};
