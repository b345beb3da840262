import { type HasherSetup } from "../hashers/setup.ts";
import type { tasks } from "./tasks/index.ts";
type Tasks = typeof tasks;
export interface PoolOptions {
    /** Worker processes; one a core by default. */
    jobs?: number;
    /** Is told of slow steps, such as a first install. */
    log?: (line: string) => void;
    /** Drops what users' hashers and transforms print, which otherwise goes to stderr. */
    quiet?: boolean;
}
export interface Pool {
    jobs: number;
    /** Installs and downloads what these hashers need. `run` does so by itself for the hashers of its task. */
    prepare(setups: HasherSetup[]): Promise<HasherSetup[]>;
    run<Name extends keyof Tasks>(name: Name, task: Parameters<Tasks[Name]>[0]): Promise<Awaited<ReturnType<Tasks[Name]>>>;
    /** Ends the idle workers and all that they started. A later task starts new ones. */
    stopWorkers(): Promise<void>;
    close(): Promise<void>;
}
export declare function jobsOf({ jobs }: PoolOptions): number;
/** Nothing is installed, created or started until the first task arrives. */
export declare function openPool(options: PoolOptions): Pool;
export declare function withPool<Result>(options: PoolOptions, work: (pool: Pool) => Promise<Result>): Promise<Result>;
export {};
