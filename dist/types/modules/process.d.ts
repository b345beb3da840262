import { type Environment } from "../support/environment.ts";
import type { Requests } from "./host.ts";
export type ModuleOptions = Parameters<Requests["load"]>[0] & {
    /** The process's working directory. */
    folder: string;
    /** Seconds for loading, and for each answer. */
    timeout: number;
    env?: Environment;
};
export type CallModule = <Name extends keyof Requests>(name: Name, argument: Parameters<Requests[Name]>[0], 
/** The pixels of the image whose size is in `argument`. */
pixels?: Uint8Array) => ReturnType<Requests[Name]>;
/** Loads the module. After a crash or a timeout, the next call loads it again. */
export declare function openModule(options: ModuleOptions): Promise<CallModule>;
