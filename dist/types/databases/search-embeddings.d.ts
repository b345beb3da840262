import { type MatchRule } from "../metrics/match.ts";
import { type Search } from "./block.ts";
/** `byImage` holds each image's own embeddings. Its memory is the kernels', and lasts until the enclosing scope ends. */
export declare function searchEmbeddings(byImage: Float32Array[][], rule: MatchRule, threads: number): Promise<Search>;
