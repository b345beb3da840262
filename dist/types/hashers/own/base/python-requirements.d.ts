import type { BaseContext } from "../../base-rule.ts";
export declare const PROJECT_FILES: string[];
export declare function isPythonManifest(path: string): boolean;
export interface RequirementsChange {
    file: string;
    /** The words of the lines that differ, as normalised names of packages. */
    names: string[];
}
/** The changed files that ask for other Python packages. */
export declare function changedRequirements({ base, today, changed }: BaseContext<unknown>): RequirementsChange[];
/** A Python project's Makefile is mostly a list of tasks. Only its variables and its lines that install or build count. */
export declare function changesOnlyTasks({ base, today }: BaseContext<unknown>, path: string): boolean;
