import { adding, type CheckKind } from "./define.ts";
import { compatibility } from "./kinds/compatibility.ts";
import { control } from "./kinds/control.ts";
import { databaseChanges, databaseLimits } from "./kinds/databases.ts";
import { withDatasets } from "./kinds/datasets.ts";
import { distinct } from "./kinds/distinct.ts";
import { expectation } from "./kinds/expectation.ts";
import { loosened } from "./kinds/loosened.ts";
import { regression } from "./kinds/regression.ts";
import { separation } from "./kinds/separation.ts";
import { slowdown } from "./kinds/slowdown.ts";
import { snapshot } from "./kinds/snapshot.ts";

/** In the order in which reports show their failures. */
const all = [
  control,
  expectation,
  adding(distinct, databaseLimits),
  adding(separation, databaseChanges),
  compatibility,
  adding(regression, slowdown),
  loosened,
  snapshot,
].map(withDatasets);

export const checkKinds: ReadonlyMap<string, CheckKind> = new Map(all.map((each) => [each.kind, each]));
