import type { Environment } from "../../../environment.ts";
import type { BaseContext } from "../../base-rule.ts";
export declare function isPythonManifest(path: string): boolean;
/** A changed file that asks for other Python packages. */
export declare function changedRequirements({ base, today, changed }: BaseContext<unknown>): string | undefined;
/** A Python project's Makefile is mostly a list of tasks. Only its variables and its lines that install or build count. */
export declare function changesOnlyTasks({ base, today }: BaseContext<unknown>, path: string): boolean;
/**
 * The folders from which a tree's changed modules and packages are imported. On PYTHONPATH they come before a copy that
 * `pip install .` or `-e .` installed. An unchanged package is left to that copy, which may have compiled parts.
 */
export declare function importRoots(root: string, changed: string[]): string[];
export declare function pythonPath(first: string[], existing: string | undefined): Environment;
/** A top-level package of today's that `text` names and the base lacks. Python would import the installed one. */
export declare function packageOnlyInToday({ base, today, changed }: BaseContext<unknown>, text: string): string | undefined;
/** The site-packages of `isolatePip`'s environment, if there is one. */
export declare function isolatedPackages(context: BaseContext<unknown>): string[];
/**
 * A `pip install` in the base's setup would replace today's packages, and leave the base's behind. It gets a virtual
 * environment instead, which still sees the shared packages that the setup does not install.
 */
export declare function isolatePip(context: BaseContext<unknown>, python: string): Promise<Environment>;
/** A virtual environment in the base's tree that is not on its PATH. */
export declare function unusedVenv({ base, variables }: BaseContext<unknown>): string | undefined;
