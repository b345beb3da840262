// The end of step 2: look the measured images up in the spec's `databases`, and in those of a live base.

import type { Baseline } from "../../baseline/baseline.ts";
import { type LocatedDatabase, lookUpImages } from "../../measure/databases.ts";
import type { Measurement } from "../../measure/measurement.ts";
import { locate } from "../../spec/files.ts";
import type { Spec } from "../../spec/spec.ts";
import { HashproofError } from "../../support/errors.ts";
import { asName, type Message, message } from "../../support/message.ts";
import type { Pool } from "../../workers/pool.ts";

interface Measured {
  measurement: Measurement;
  baseline: Baseline;
}

/** Adds the lookups to the measurement's hashers. */
export async function searchLists(measured: Measured, spec: Spec, lookedUp: number[], pool: Pool): Promise<Measured> {
  const { measurement, baseline } = measured;
  const search = async (database: LocatedDatabase, side?: "base") => {
    const hasher = measurement.hashers.find((each) => each.name === database.hasher && each.side === side);
    const lookup =
      hasher && (await lookUpImages(database, hasher, lookedUp, { pool, withIds: !side && !spec.private }));
    if (lookup) hasher.lookups = new Map(hasher.lookups).set(database.name, lookup);
  };
  for (const database of spec.databases) await search({ ...database, file: locate(spec.folder, database.path) });
  if (baseline.kind !== "live") return measured;

  const caveats: Message[] = [];
  for (const database of baseline.databases) {
    // The pull request that repairs a list, or hashes it again with a longer hash, must be able to pass.
    await search(database, "base").catch((error) => {
      if (!(error instanceof HashproofError)) throw error;
      caveats.push(message`The list ${asName(database.name)} was not compared with the base's: ${error.parts}`);
    });
  }
  return { measurement, baseline: { ...baseline, caveats: [...baseline.caveats, ...caveats] } };
}
