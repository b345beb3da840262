import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { sumBy } from "es-toolkit";
import type { Spec } from "../spec/spec.ts";
import { groupBy } from "../support/collections.ts";
import { sha256Of } from "../support/digest.ts";
import { isLfsPointer } from "../support/lfs.ts";
import { resolvePath } from "../support/paths.ts";
import type { Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import type { Dataset } from "./dataset.ts";
import { groupItems } from "./groups.ts";

/** What decides the strictness of a spec besides its own text. It holds no name or digest of an image, which may be private. */
export interface Coverage {
  extraImages: number;
  /** The pairs that `same` and `pairs.match` take out of the distinct check. */
  groupedPairs: number;
  /** For each case whose transforms use files of the user's, a digest of them. */
  transformFiles: [id: string, digest: string][];
}

export function coverageOf({ cases, folder }: Pick<Spec, "cases" | "folder">, { items, relations }: Dataset): Coverage {
  // Nothing is decoded yet, so each path stands in for the digest of its pixels.
  const { members, groupOf } = groupItems(
    items.map((item) => ({ ...item, sha256: "", pixels: item.path })),
    relations.same,
  );
  const groups = [...groupBy(members, (id) => groupOf[id]).values()];
  return {
    extraImages: items.filter(({ role }) => role === "extra").length,
    groupedPairs: sumBy(groups, ({ length }) => (length * (length - 1)) / 2),
    transformFiles: cases.flatMap(({ id, steps }) => {
      const digests = steps.flatMap((step) => fileDigests(step, folder));
      return digests.length > 0 ? [[id, sha256Of(digests.join()).slice(0, 12)] as [string, string]] : [];
    }),
  };
}

export function fileDigests({ name, params }: Step, folder: string): string[] {
  const files = transforms.get(name)!.files?.(params) ?? [];
  return files.map((file) => transformFileDigest(resolvePath(folder, file)));
}

/** Line endings are ignored in a text file, since a checkout may convert them. */
function transformFileDigest(file: string): string {
  const bytes = readFileSync(file);
  const isText = isUtf8(bytes) && !bytes.includes(0) && !isLfsPointer(bytes);
  return isText ? sha256Of(bytes.toString().replaceAll("\r\n", "\n")) : digestOfContent(bytes);
}

export const contentDigest = (file: string) => digestOfContent(readFileSync(file));

/** A Git LFS pointer states its content's digest, which saves fetching a base's file. */
function digestOfContent(bytes: Buffer): string {
  return (isLfsPointer(bytes) && /^oid sha256:(\w+)/m.exec(bytes.toString())?.[1]) || sha256Of(bytes);
}
