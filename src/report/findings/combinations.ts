// A member that changed is one cause, although each `any` or `all` hasher that it is part of fails too.

import type { Results } from "../../results/results.ts";
import { asName, joinSentences, message } from "../../support/message.ts";
import type { HasherFinding } from "./of-hasher.ts";

/**
 * Adds a combination's finding to that of its member, unless the combination was changed itself. A combination that
 * fails another kind of check keeps its finding, since the member's advice would not be enough to accept it.
 */
export function joinToMembers(findings: HasherFinding[], hashers: Results["hashers"]): HasherFinding[] {
  const membersOf = (name: string): string[] =>
    (hashers[name]!.members ?? []).flatMap((member) => [member.name, ...membersOf(member.name)]);
  const kept = findings.map((finding) => ({ ...finding }));
  for (const finding of [...kept]) {
    if (!finding.sharedFault) continue;
    const { hasher } = finding.sharedFault;
    const members = membersOf(hasher);
    const cause = kept.find(({ failures }) =>
      finding.failures.every(({ kind, against }) =>
        failures.some((each) => members.includes(each.hasher!) && each.kind === kind && each.against === against),
      ),
    );
    if (!cause || cause === finding) continue;
    cause.detail = joinSentences(cause.detail, message`${asName(hasher)}, which it is part of, fails too.`);
    cause.failures = [...cause.failures, ...finding.failures];
    kept.splice(kept.indexOf(finding), 1);
  }
  return kept;
}
