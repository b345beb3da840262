import { type HasherSetup } from "../hashers/setup.ts";
import type { tasks } from "./tasks.ts";
type Tasks = typeof tasks;
export interface PoolOptions {
    /** Worker processes; one a core by default. */
    jobs?: number;
    /** Hears of slow steps, such as a first install. */
    log?: (line: string) => void;
    /** Drops what users' hashers and transforms print, which otherwise goes to stderr. */
    quiet?: boolean;
}
export interface Pool {
    jobs: number;
    run<Name extends keyof Tasks>(name: Name, task: Parameters<Tasks[Name]>[0]): Promise<Awaited<ReturnType<Tasks[Name]>>>;
    close(): Promise<void>;
}
export declare function jobsOf({ jobs }: PoolOptions): number;
/** Installs and downloads what the hashers need. Workers start as tasks arrive. */
export declare function openPool(setups: HasherSetup[], options: PoolOptions): Promise<Pool>;
export declare function withPool<Result>(setups: HasherSetup[], options: PoolOptions, work: (pool: Pool) => Promise<Result>): Promise<Result>;
export {};
