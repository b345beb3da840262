import { listingOf } from "../listing.ts";
import type { Pictures, View } from "../view.ts";

const embedded = (id: string) => JSON.parse(document.getElementById(id)!.textContent!);

export const view: View = embedded("view");
export const pictures: Pictures = embedded("pictures");

export const { hasPictures, pictureOf, isPictured, isListed, listed } = listingOf(pictures);
export const hasherNamed = (name: string | undefined) => view.hashers.find((hasher) => hasher.name === name);
export const allFailures = view.findings.flatMap(({ failures }) => failures);

const caseNames = new Map(view.caseNames);
export const caseName = (id: string) => caseNames.get(id) ?? id;
