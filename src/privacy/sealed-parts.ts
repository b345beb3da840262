// Encrypts what a private run's results leave out. Many hashes are encrypted in parts: no one string could hold them, and
// a part that did not change gives the same text again, which a history then stores once.

import { hashPathsOf, RESULTS } from "../results/hash-files.ts";
import { attachLists, type DetachedList, detachLists, INLINE_LIMIT } from "../results/parts.ts";
import type { Results } from "../results/results.ts";
import { unreadable } from "../results/stored.ts";
import { sha256Of } from "../support/digest.ts";
import { seal, unseal } from "./encryption.ts";

type SealedFields = Pick<Results, "sealed" | "sealedParts">;

export function sealInParts(content: { hashers: object }, key: string, limit = INLINE_LIMIT): SealedFields {
  const sealJson = (value: unknown) => seal(key, Buffer.from(JSON.stringify(value))).toString("base64");
  const sealedParts: Record<string, string> = {};
  const { rest, lists } = detachLists(content, hashPathsOf(content), limit, (part) => {
    const text = sealJson(part);
    const digest = sha256Of(text);
    sealedParts[digest] = text;
    return digest;
  });
  return lists.length === 0 ? { sealed: sealJson(content) } : { sealed: sealJson({ ...rest, lists }), sealedParts };
}

/** Gives nothing if no key fits. `source` names the results in errors. */
export function unsealParts<Content>({ sealed = "", sealedParts = {} }: SealedFields, keys: string[], source: string) {
  const unsealJson = (text: string) => {
    const opened = unseal(keys, Buffer.from(text, "base64"));
    return opened && JSON.parse(opened.toString());
  };
  const opened: (Content & { lists?: DetachedList[] }) | undefined = unsealJson(sealed);
  if (!opened) return undefined;
  const whole = attachLists(opened, opened.lists ?? [], (digest) => {
    const text = sealedParts[digest] ?? "";
    return sha256Of(text) === digest ? unsealJson(text) : undefined;
  });
  if (!whole) throw unreadable(source, RESULTS, "a part of its sealed hashes is missing or damaged");
  return whole;
}
