import { type Exhibit, type Pictures, type Shot, shotKey, type View } from "../view.ts";

const embedded = (id: string) => JSON.parse(document.getElementById(id)!.textContent!);

export const view: View = embedded("view");
export const pictures: Pictures = embedded("pictures");

export const hasPictures = Object.keys(pictures.byShot).length > 0;
export const pictureOf = (shot: Shot) => pictures.byShot[shotKey(shot)];
export const isPictured = ({ shots }: Exhibit) => shots.every(pictureOf);
export const hasherNamed = (name: string | undefined) => view.hashers.find((hasher) => hasher.name === name);
