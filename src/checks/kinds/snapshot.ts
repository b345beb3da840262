import { DEFAULT_SPEC } from "../../support/defaults.ts";
import { asCode, asName, message } from "../../support/message.ts";
import type { CheckKind } from "../define.ts";
/** Whether the committed snapshot says what this run measured. */
export const snapshot: CheckKind = {
  kind: "snapshot",
  advice: ["Commit the file that it writes. A pull request is still compared with its base's snapshot."],
  ofWholeRun: true,
  validityOnly: true,
  list: (figures) => (figures.snapshot ? [{ detail: figures.snapshot.file }] : []),
  findFailures({ spec, snapshotProblem }) {
    if (!snapshotProblem) return [];
    const { file, line } = spec.snapshot!;
    const words = ["hashproof run", spec.file !== DEFAULT_SPEC && spec.file, "--update", spec.private && "--private"];
    const command = asCode(words.filter(Boolean).join(" "));
    return [
      { line, message: message`The snapshot ${asName(file)} is out of date: ${snapshotProblem}. Run ${command}.` },
    ];
  },
};
