import { type Example, type ImageRef, imageKey, type Pictures, type View } from "../view.ts";

const embedded = (id: string) => JSON.parse(document.getElementById(id)!.textContent!);

export const view: View = embedded("view");
export const pictures: Pictures = embedded("pictures");

export const hasPictures = Object.keys(pictures.byImage).length > 0;
export const pictureOf = (image: ImageRef) => pictures.byImage[imageKey(image)];
export const isPictured = ({ images }: Example) => images.every(pictureOf);
export const hasherNamed = (name: string | undefined) => view.hashers.find((hasher) => hasher.name === name);
