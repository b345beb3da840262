// The filter through which a private run passes its errors and notices. They may still hold real names and hashes.

import { basename } from "node:path";
import { IMAGE_ENDINGS, type ImageFile } from "../dataset/files.ts";
import { HashproofError, messageOf, partsOf } from "../support/errors.ts";
import { type Message, message, textOf } from "../support/message.ts";
import { quote } from "../support/text.ts";
import { aliasItems } from "./aliases.ts";

const WITHHELD = "(private)";
const ENDING = `\\.(?:${IMAGE_ENDINGS})`;
/** A file name with an image's ending: between double quotes, between single quotes, or as one word. */
const IMAGE_NAME = new RegExp(
  String.raw`(?<=")[^"\n]*${ENDING}(?=")|(?<=')[^'\n]*${ENDING}(?=')|(?<![^\s"'])[^\s"']+${ENDING}\b`,
  "gi",
);
/** A long hexadecimal word, or a list of numbers. */
const HASH = /[\da-f]{16,}|(?:-?\d[\d.e-]*,\s*){4,}[\d.e-]*/gi;

/** `images` have their real names, and are empty until the dataset is known. Names that are in `specText` are no secret. */
export function privateMessage(parts: Message, images: ImageFile[] = [], specText = ""): Message {
  const aliases = aliasItems(images).map(({ path }) => path);
  const realNames = images
    .flatMap(({ file, path }, index) =>
      [file, quote(file).slice(1, -1), path, basename(file)].map((name) => ({ name, alias: aliases[index]! })),
    )
    .sort((a, b) => b.name.length - a.name.length);

  // Untyped text can come from a library or from the user's code, so it is searched for names and hashes.
  const clean = (text: string) => {
    let cleaned = text;
    for (const { name, alias } of realNames.filter(({ name }) => text.includes(name)))
      cleaned = cleaned.replaceAll(name, alias);
    cleaned = cleaned.replace(IMAGE_NAME, (name) => (specText.includes(name) ? name : WITHHELD));
    // Without images, as in an error from the planning, a long hexadecimal word is a commit id and not a hash.
    return images.length > 0 ? cleaned.replace(HASH, WITHHELD) : cleaned;
  };
  return parts.flatMap((part) => {
    if (typeof part === "string") return clean(part);
    if (part.kind === "output") return [];
    if (part.kind === "answer") return WITHHELD;
    if (part.kind === "path") return aliases.includes(part.text) ? part : WITHHELD;
    return { ...part, text: clean(part.text) };
  });
}

export function privateError(error: unknown, images: ImageFile[], specText?: string): unknown {
  const filtered = privateMessage(partsOf(error), images, specText);
  if (textOf(filtered) === messageOf(error)) return error;
  return new HashproofError(message`${filtered}\nThe run is private. For the whole message, run it with --no-private.`);
}
