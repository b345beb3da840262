import { type Block } from "./block.ts";
import { type EntryFormat, type ListFile } from "./list.ts";
export declare const isNpy: (file: string) => boolean;
export declare function readNpy(list: ListFile, format: EntryFormat, block: Block): Generator<number>;
