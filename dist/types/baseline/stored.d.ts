import { type BaselineSource } from "./source.ts";
export declare function storedBaseline(path: string): Promise<BaselineSource>;
