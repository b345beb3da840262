import type { Environment } from "../support/environment.ts";
export interface WorkflowChange {
    /** The changes that give the base the environment variables that its own workflow set. */
    env: Environment;
    /** The path of the workflow, or of a script that it runs, if it may install other software than the base's did. */
    changedWorkflow?: string;
}
/** `changed` are the files that differ between the two trees. */
export declare function compareWorkflows(baseRoot: string, todayRoot: string, changed: string[]): WorkflowChange;
