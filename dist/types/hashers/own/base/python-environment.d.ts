import type { Environment } from "../../../environment.ts";
import type { BaseContext } from "../../base-rule.ts";
/**
 * The folders from which a tree's changed modules and packages are imported. On PYTHONPATH they come before a copy that
 * `pip install .` or `-e .` installed. An unchanged package is left to that copy, which may have compiled parts.
 */
export declare function importRoots(root: string, changed: string[]): string[];
export declare function pythonPath(first: string[], existing: string | undefined): Environment;
/** A top-level package of today's that `text` names and the base lacks. Python would import the installed one. */
export declare function packageOnlyInToday({ base, today, changed }: BaseContext<unknown>, text: string): string | undefined;
/** The site-packages of `isolateInstalls`'s environment, if there is one. */
export declare function isolatedPackages(context: BaseContext<unknown>): string[];
/**
 * What the base's setup installs for a Python from the PATH would replace today's packages, and stay behind. It gets a
 * virtual environment instead, which still sees the shared packages that the setup does not install.
 */
export declare function isolateInstalls(context: BaseContext<unknown>, python: string): Promise<Environment>;
/**
 * A folder for PYTHONPATH that holds sitecustomize.py, which ends a process of the base that imports today's code.
 * `sharesPackages` is false where the user has given the base an interpreter of its own.
 */
export declare function importGuard(context: BaseContext<unknown>, sharesPackages: boolean): string;
/** A virtual environment in the base's tree that is not on its PATH. */
export declare function unusedVenv({ base, variables }: BaseContext<unknown>): string | undefined;
