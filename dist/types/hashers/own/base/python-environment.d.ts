import type { Environment } from "../../../support/environment.ts";
import { type BaseContext } from "../../base-rule.ts";
import { type Launch, type LaunchOptions } from "./launch.ts";
/**
 * Each side imports the repository's changed Python packages from its own tree, whichever copy of them is installed. Any
 * hasher may start Python, so every base gets the guard against importing today's code.
 */
export declare function pythonVariables(context: BaseContext<LaunchOptions>, launch: Launch, usesMachine: boolean): {
    env: Environment;
    todayEnv: Environment | undefined;
};
/**
 * What the base's setup installs for a Python from the PATH would replace today's packages, and outlast the run. The setup
 * gets a virtual environment instead, which still sees the shared packages that the setup does not install.
 */
export declare function isolateInstalls(context: BaseContext<unknown>, python: string): Promise<Environment>;
/** A virtual environment in the base's tree that is not on its PATH. */
export declare function unusedVenv({ base, variables }: BaseContext<unknown>): string | undefined;
