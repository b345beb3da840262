import type { LiveBase, Rulebook } from "../judge/judge.ts";
import type { Fixture } from "../spec/fixtures.ts";
import type { BaseTree } from "./tree.ts";
interface Base {
    tree: BaseTree;
    spec: Rulebook;
    carried?: string[];
}
/** Those of the base's hashers that today's spec still has. */
export declare function prepareHashers({ tree, spec, carried }: Base, today: Rulebook, images: Fixture[], { scratch, log }: {
    scratch: string;
    log?: (line: string) => void;
}): Promise<Pick<LiveBase, "hashers" | "caveats">>;
export {};
