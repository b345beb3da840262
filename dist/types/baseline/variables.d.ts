import type { Environment } from "../environment.ts";
import type { BaseTree } from "./tree.ts";
/** Points every path into today's tree at the base's file of the same name, where it has one. */
export declare function redirectedVariables(variables: Record<string, string | undefined>, { root, todayRoot }: BaseTree): Environment;
