// Reads a hasher's `preprocess` and `views`.

import { uniqBy } from "es-toolkit";
import type { ViewOptions } from "../hashers/views.ts";
import { count, quote } from "../support/text.ts";
import { caseId, type Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import type { Path, Source } from "./source.ts";
import { readTransform } from "./transform.ts";

const MAX_VIEWS = 64;

export function readViews(
  source: Source,
  folder: string,
  at: Path,
  { preprocess, views }: Record<string, unknown>,
): ViewOptions {
  const chainsAt = (path: Path, value: unknown): Step[][] => {
    const { chains } = readTransform(source, folder, path, value);
    // No base rule covers a transform's own code or files, so the base could be hashed with today's.
    const refused = chains
      .flat()
      .find(({ name, params }) => name === "one-of" || transforms.get(name)!.files?.(params).length);
    if (!refused) return chains;
    const advice = "Do that in a hasher of type module or command.";
    return source.refuse(
      path,
      `${quote(refused.name)} cannot be part of a hasher, since it chooses at random or reads a file. ${advice}`,
    );
  };
  const isEmpty = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);
  const [steps, ...others] = isEmpty(preprocess) ? [] : chainsAt([...at, "preprocess"], preprocess);
  if (others.length > 0)
    source.report(
      [...at, "preprocess"],
      'a sweep or a range makes several images. Give each parameter one value, or use "views".',
    );
  const listed = Array.isArray(views) ? views : [];
  const chains = uniqBy(
    listed.flatMap((view, index) => (view === "none" ? [[]] : chainsAt([...at, "views", index], view))),
    caseId,
  );
  if (chains.length > MAX_VIEWS)
    source.report([...at, "views"], `this makes ${count(chains.length, "view")}, past the limit of ${MAX_VIEWS}.`);
  return { ...(steps && { preprocess: steps }), ...(chains.length > 0 && { views: chains }) };
}
