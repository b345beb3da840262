// What to do about a base that cannot be run.

import { stringify } from "yaml";
import { hashers } from "../hashers/index.ts";
import { sideOf } from "../hashers/setup.ts";
import type { Spec } from "../spec/spec.ts";
import { quote } from "../support/text.ts";

export const SNAPSHOT_ADVICE =
  "A snapshot needs no build of the base. In a change of its own, add this line to the spec, run `hashproof run --update`, " +
  "and commit the file that it writes:\n\nsnapshot: hashproof.lock\n";

export const OTHER_BASELINES =
  "You can also build the base yourself and pass its folder with --against DIR, or compare with stored results with " +
  "--baseline FILE. In the Action, both are the `baseline` input.";

/** The advice includes lines to paste into today's spec. `root` is the top of today's tree. */
export function baseAdvice(today: Spec, root: string): string {
  return [...(today.setup ? [] : [setupAdvice(today, root)]), SNAPSHOT_ADVICE, OTHER_BASELINES].join("\n");
}

function setupAdvice(today: Spec, root: string): string {
  const suggestions = today.hashers.map((hasher) => ({
    hasher,
    ...hashers.get(hasher.type)!.baseRule?.suggestSetup?.(sideOf(hasher, root)),
  }));
  const lines = [...new Set(suggestions.flatMap((each) => each.lines ?? []))];
  if (lines.length === 0)
    return "To prepare each side in its own tree, list the shell lines that build or fetch the hasher under `setup` in the spec.";
  const commands = suggestions.flatMap(({ hasher, command }) => {
    if (!command || `${command}` === `${hasher.options.command}`) return [];
    const list = stringify(command, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 });
    return [`Then give hasher ${quote(hasher.name)} this command:\n\ncommand: ${list}`];
  });
  const setup = stringify({ setup: lines }, { lineWidth: 0 });
  return [`To build each side in its own tree, add these lines to the spec:\n\n${setup}`, ...commands].join("\n");
}
