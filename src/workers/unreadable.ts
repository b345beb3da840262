import { sortBy, uniqBy } from "es-toolkit";
import { HashproofError } from "../support/errors.ts";
import { asPath, message } from "../support/message.ts";
import { count } from "../support/text.ts";

export function unreadableError(files: { name: string; reason: string }[]): HashproofError {
  const unique = uniqBy(sortBy(files, ["name"]), ({ name, reason }) => `${name}\0${reason}`);
  const lines = unique.flatMap(({ name, reason }) => message`\n  ${asPath(name)}: ${reason}`);
  return new HashproofError(message`Cannot read ${count(unique.length, "image")}:${lines}`);
}
