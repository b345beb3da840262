import { message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { embedded, type PageAssets, renderShell } from "./shell.ts";
import type { Pictures, View } from "./view.ts";

/** Pictures are left out, lowest priority first, to keep the file within this size. */
const MAX_BYTES = 14_000_000;

/** The headline contains none of the users' text. */
export function renderDocument(view: View, pictures: Pictures, page: PageAssets): string {
  const room = MAX_BYTES - Buffer.byteLength(embedded(view) + page.script + page.style);
  const data = { view, pictures: picturesThatFit(pictures, room) };
  return renderShell({ title: view.verdict.headline, withoutScript: "summary.md has the figures.", data }, page);
}

function picturesThatFit({ byImage, unavailable, notes }: Pictures, room: number): Pictures {
  const all = Object.entries(byImage);
  let used = Buffer.byteLength(embedded(unavailable ?? []));
  const kept = all.filter(([key, picture]) => {
    used += Buffer.byteLength(embedded([key, { ...picture, data: "" }])) + picture.data.length;
    return used <= room;
  });
  const dropped = all.length - kept.length;
  const note = message`Left out ${count(dropped, "picture")} to keep this file small.`;
  return { byImage: Object.fromEntries(kept), unavailable, notes: dropped > 0 ? [...notes, note] : notes };
}
