// Finds the file that an id in a ground truth names.

import { posix } from "node:path";
import { groupBy } from "../../support/collections.ts";
import { asPath, listOf, type Message, message } from "../../support/message.ts";
import { IMAGE, type ImageFile } from "../files.ts";

/** Gives the files that an id may name: none, one, or several if it is ambiguous. */
export type FileFinder = (id: string) => ImageFile[];

/** An id is a file's name or the end of its path, with or without the ending. Letter case only settles a tie. */
export function fileFinder(files: ImageFile[]): FileFinder {
  const keyOf = (path: string) => posix.basename(path).replace(IMAGE, "").normalize().toLowerCase();
  const byKey = groupBy(files, ({ path }) => keyOf(path));
  return (id) => {
    const typed = posix.normalize(id.replaceAll("\\", "/")).normalize();
    const namedBy = (fold: (text: string) => string) =>
      (byKey.get(keyOf(typed)) ?? []).filter(({ path, file }) =>
        [`/${path}`, `/${path.replace(IMAGE, "")}`, `/${file.replaceAll("\\", "/")}`].some((spelling) =>
          fold(spelling.normalize()).endsWith(fold(`/${typed}`)),
        ),
      );
    const exact = namedBy((text) => text);
    return exact.length > 0 ? exact : namedBy((text) => text.toLowerCase());
  };
}

/** Says what is wrong unless the id names exactly one of the dataset's `role`, such as "queries". */
export function idFault(id: string, found: ImageFile[], role: string): Message | undefined {
  if (found.length === 1) return undefined;
  if (id === "") return ["it has a reference but no query."];
  if (found.length === 0)
    return message`none of the ${role} is named ${asPath(id)}. An id is a file's name, with or without its ending.`;
  const names = listOf(found.map(({ path }) => asPath(path)));
  return message`${asPath(id)} could be any of ${names}. Write it with its folder and ending.`;
}
