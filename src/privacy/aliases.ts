// A private run replaces names before it measures, so that no report, however it is worded, can hold one.
import { basename } from "node:path";
import type { Trial } from "../checks/evaluate.ts";
import type { Fixture } from "../dataset/files.ts";
import { HashproofError, messageOf } from "../support/errors.ts";
import { OUTPUT_PARAGRAPH } from "../support/program-output.ts";
import { quote } from "../support/text.ts";

interface Named {
  path: string;
  category?: string;
}

const WITHHELD = "(private)";
const QUOTED = /"(?:[^"\\\n]|\\.)*"/g;
const IMAGE_ENDING = String.raw`\.(?:jpe?g|jfif|a?png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)`;
const IMAGE_NAME = new RegExp(
  String.raw`(?<=")[^"\n]*${IMAGE_ENDING}(?=")|(?<=')[^'\n]*${IMAGE_ENDING}(?=')|(?<![^\s"'])[^\s"']+${IMAGE_ENDING}\b`,
  "gi",
);
/** What is said of a row in a list of pairs, any of whose cells may be a name, and the words in it that are ours. */
const ABOUT_ROW = /(?<=", row \d+: ).*/g;
const ROW_WORD = /^"(a|b|expect|match|differ)"$/;

/** Numbered in their order, and padded so that they sort in it. */
function aliasesOf(kind: string, names: string[]): Map<string, string> {
  const unique = [...new Set(names)];
  const digits = String(unique.length).length;
  return new Map(unique.map((name, index) => [name, `${kind}-${String(index + 1).padStart(digits, "0")}`]));
}

const pathsOf = (list: Named[]) => list.map(({ path }) => path);
const categoriesOf = (list: Named[]) => list.flatMap(({ category }) => category || []).sort();

export function anonymousImages<Each extends Named>(list: Each[]): Each[] {
  const paths = aliasesOf("fixture", pathsOf(list));
  const categories = aliasesOf("category", categoriesOf(list));
  return list.map((each) => ({
    ...each,
    path: paths.get(each.path)!,
    ...(each.category ? { category: categories.get(each.category) } : {}),
  }));
}

/** A base's fixtures pair with today's by content, so they need no names. */
export function anonymousBase<Each extends Named>(list: Each[], isSecret = (_each: Each) => true): Each[] {
  const paths = aliasesOf("base-fixture", pathsOf(list.filter(isSecret)));
  return list.map((each) => ({ ...each, path: paths.get(each.path) ?? each.path }));
}

export function anonymousTrial(trial: Trial): Trial {
  const { base } = trial;
  const notices = trial.notices.map((notice) => notice.replace(QUOTED, WITHHELD));
  if (!base) return { ...trial, notices };
  if ("live" in base)
    return { ...trial, notices, base: { live: { ...base.live, fixtures: anonymousBase(base.live.fixtures) } } };
  // A sealed baseline has numbers for names already.
  if ("sealed" in base) return { ...trial, notices };
  const stored = { ...base.stored, fixtures: anonymousBase(base.stored.fixtures) };
  return { ...trial, notices, base: { ...base, stored } };
}

/** An error without hashes, a program's stderr, or file names other than the spec's own. `images` have their real names. */
export function anonymousError(error: unknown, images: Fixture[], specText = ""): unknown {
  const original = messageOf(error);
  let message = original.replace(OUTPUT_PARAGRAPH, "");
  const aliases = pathsOf(anonymousImages(images));
  const names = images.flatMap(({ file, path }, index) =>
    [file, quote(file).slice(1, -1), path, basename(file)].map((name) => ({ name, alias: aliases[index]! })),
  );
  const found = names.filter(({ name }) => message.includes(name)).sort((a, b) => b.name.length - a.name.length);
  for (const { name, alias } of found) message = message.replaceAll(name, alias);
  message = message.replace(IMAGE_NAME, (name) => (specText.includes(name) ? name : WITHHELD));
  message = message.replace(ABOUT_ROW, (text) =>
    text.replace(QUOTED, (word) => (ROW_WORD.test(word) ? word : WITHHELD)),
  );
  // Before any image is known, a long hexadecimal word is a commit.
  if (images.length > 0) message = message.replace(/[\da-f]{16,}|(?:-?\d[\d.e-]*,\s*){4,}[\d.e-]*/gi, WITHHELD);
  if (message === original) return error;
  return new HashproofError(`${message}\nThe run is private. For the whole message, run it with --no-private.`);
}
