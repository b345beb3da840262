// Names come from file systems and specs, which a pull request controls. They must stay text on GitHub: no markup,
// link, mention, issue reference or broken table.

import { type Message, message } from "../../support/message.ts";
import { oneLine } from "../../support/text.ts";

import { shortPath } from "../labels.ts";

const MAX_NAME = 200;
const MAX_MESSAGE = 3000;

export function shortened(text: string, most = MAX_NAME): string {
  const characters = [...oneLine(text.slice(0, 2 * most + 1))];
  return characters.length > most ? `${characters.slice(0, most).join("")}…` : characters.join("");
}

/** A name as literal text, in a table cell or outside one. GitHub links nothing inside code. */
export function code(name: string): string {
  return /^[^`|<]+$/.test(name) ? `\`${shortened(name)}\`` : codeTag(name);
}

/** Like `code`, but for use inside an HTML element, where Markdown is not parsed. */
export function codeTag(name: string): string {
  return `<code>${shortened(name).replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</code>`;
}

/** A message, with its names as code. Text past MAX_MESSAGE characters is left out. */
export function prose(parts: Message): string {
  let room = MAX_MESSAGE;
  // The tag joins adjacent strings, so that none can hold half of a link.
  const shown = message`${parts}`.map((part) => {
    if (room <= 0) return "";
    const text = shortened(typeof part === "string" ? part : part.text, typeof part === "string" ? room : MAX_NAME);
    room -= text.length;
    return typeof part === "string" ? plain(text) : code(part.kind === "path" ? shortPath(part.text) : part.text);
  });
  return shown.join("");
}

function plain(text: string): string {
  // A zero-width space keeps GitHub from making a mention, a reference or a link.
  return text.replace(/[\\`*_[\]<>|~&$!]/g, "\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi, "$&&#8203;");
}

/** A fenced code block. The fence is longer than any run of backticks in `text`, so the text cannot close it. */
export function codeBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}
