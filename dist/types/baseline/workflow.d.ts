import type { Environment } from "../environment.ts";
export interface WorkflowChange {
    /** Gives the base the values that its own workflow set. */
    env: Environment;
    /** The workflow's file, if it installs other software than the base's did. */
    changedWorkflow?: string;
}
export declare function compareWorkflows(baseRoot: string, todayRoot: string): WorkflowChange;
