import type { Environment } from "../support/environment.ts";
import type { BaseTree } from "./tree.ts";
/** Points every path into today's tree at the base's file of the same name, where it has one. */
export declare function redirectedVariables(variables: NodeJS.ProcessEnv, { root, todayRoot }: BaseTree): Environment;
