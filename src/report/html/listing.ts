// What the page lists, given the pictures that the file holds: an image is listed with its picture or not at all. Only
// an image of which no picture can be made is listed by name.
import { takeWhile } from "es-toolkit";
import { type Example, type ImageRef, imageKey, type Pictures } from "./view.ts";

export function listingOf({ byImage, unavailable = [] }: Pictures) {
  const hasPictures = Object.keys(byImage).length > 0;
  const unavailableKeys = new Set(unavailable);
  const pictureOf = (image: ImageRef) => byImage[imageKey(image)];
  const isUnavailable = (image: ImageRef) => !hasPictures || unavailableKeys.has(imageKey(image));
  const isPictured = ({ images }: Example) => images.every(pictureOf);
  const isListed = (example: Example) => isPictured(example) || example.images.some(isUnavailable);
  /** The start of a list, up to the first example for whose pictures there was no room. */
  const listed = <Item extends Example>(examples: Item[]) => takeWhile(examples, isListed);
  return { hasPictures, pictureOf, isPictured, isListed, listed };
}
