import { basename, dirname } from "node:path";
import * as core from "@actions/core";
import { shortened } from "../commands/ci.ts";
import type { Failure, Results, SpecError } from "../index.ts";
import { groupBy } from "../support/collections.ts";
import { openGit } from "../support/git.ts";
import type { Inputs } from "./inputs.ts";

/** GitHub shows ten annotations of each level for a step, and the verdict uses one of them. */
const MAX_ANNOTATIONS = 9;
/** Five messages of this length fit in an annotation's 4,096 characters. */
const MAX_MESSAGE = 750;
const MAX_MESSAGES = 5;

/** Annotations name a file from the repository's root, which is not the workspace if the checkout has a `path`. */
async function specInRepository({ spec, specPath }: Inputs): Promise<string> {
  const prefix = await (await openGit(dirname(spec))).ask(["rev-parse", "--show-prefix"]);
  return prefix === undefined ? specPath : prefix + basename(spec);
}

/** One annotation for each line of the spec whose limit was missed. */
export async function annotateFailures({ failures, gate }: Results, inputs: Inputs): Promise<void> {
  if (failures.length === 0) return;
  const ruleLine = ({ kind }: Failure) =>
    gate.find(({ key }) => key === (kind === "compatibility" ? "compatible" : "tolerance"))?.line;
  const byLine = groupBy(failures, (failure) => failure.line || ruleLine(failure) || 1);
  const file = await specInRepository(inputs);
  for (const [startLine, group] of [...byLine].slice(0, MAX_ANNOTATIONS)) {
    const messages = group.slice(0, MAX_MESSAGES).map(({ message }) => shortened(message, MAX_MESSAGE));
    if (group.length > MAX_MESSAGES) messages.push(`… and ${group.length - MAX_MESSAGES} more.`);
    const title = `hashproof: ${[...new Set(group.map(({ kind }) => kind))].join(", ")}`;
    (inputs.reportOnly ? core.warning : core.error)(messages.join("\n"), { title, file, startLine });
  }
}

export async function annotateProblems({ problems }: SpecError, inputs: Inputs): Promise<void> {
  const file = await specInRepository(inputs);
  for (const { line, column, message } of problems.slice(0, MAX_ANNOTATIONS))
    core.error(shortened(message, MAX_MESSAGE), { title: "hashproof", file, startLine: line, startColumn: column });
}
