import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Spec } from "../spec/spec.ts";
import { sha256Of } from "../support/digest.ts";
import { isLfsPointer } from "../support/lfs.ts";
import { resolvePath } from "../support/paths.ts";
import type { Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import type { ImageList } from "./dataset.ts";
import { groupBy, populationOf } from "./groups.ts";

/** What a spec's gate rests on besides its own text. It holds no name or digest of an image, which may be private. */
export interface Coverage {
  extraImages: number;
  /** The pairs that `same` and `pairs.match` take out of the distinct check. */
  groupedPairs: number;
  /** For each case whose transforms use files of the user's, a digest of them. */
  transformFiles: [id: string, digest: string][];
}

export function coverageOf(
  { cases, folder }: Pick<Spec, "cases" | "folder">,
  { images, relations }: ImageList,
): Coverage {
  const { members, itemOf } = populationOf(
    images.map((image) => ({ ...image, sha256: "", pixels: image.path })),
    relations.same,
  );
  const items = [...groupBy(members, (row) => itemOf[row]).values()];
  return {
    extraImages: images.filter(({ role }) => role === "extra").length,
    groupedPairs: items.reduce((total, { length }) => total + (length * (length - 1)) / 2, 0),
    transformFiles: cases.flatMap(({ id, steps }) => {
      const digests = steps.flatMap((step) => fileDigests(step, folder));
      return digests.length > 0 ? [[id, sha256Of(digests.join()).slice(0, 12)] as [string, string]] : [];
    }),
  };
}

export function fileDigests({ name, params }: Step, folder: string): string[] {
  return (
    transforms
      .get(name)!
      .files?.(params)
      .map((file) => transformFileDigest(resolvePath(folder, file))) ?? []
  );
}

/** A script is the same file whichever line ends a checkout gave it. */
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
