import type { Counts, HasherCounts } from "../../measure/counts.ts";
import type { HasherResult } from "../../results/results.ts";
import type { DatabasePlan } from "../../spec/databases.ts";
export declare function databaseFields(databases: DatabasePlan[], hasher: HasherCounts, counts: Counts): Pick<HasherResult, "databases">;
