import { openBucket } from "../cache/buckets.ts";
import type { Log } from "../hashers/define.ts";
import { hasherLabel, withErrorContext } from "../hashers/errors.ts";
import { hashers } from "../hashers/index.ts";
import { resolvePath } from "../support/paths.ts";
import type { HasherInstance } from "./work.ts";

/** The size is cached like the hashes, so that a run that the cache covers need not download the model. */
export async function modelBytesOf({ setup, fingerprint }: HasherInstance, cache: boolean, log?: Log) {
  const { modelBytes } = hashers.get(setup.type)!;
  if (!modelBytes) return undefined;
  const bucket = cache ? openBucket<number>("model sizes") : undefined;
  const known = bucket?.read(fingerprint);
  if (known !== undefined) return known;
  const find = () => modelBytes(setup.options, (path) => resolvePath(setup.folder, path), log);
  const bytes = await withErrorContext(() => hasherLabel(setup), setup, find);
  bucket?.write(fingerprint, bytes);
  return bytes;
}
