import fc from "fast-check";
import { expect, test } from "vitest";
import { IMAGE_ENDINGS } from "../../../src/dataset/files.ts";
import { privateError, privateMessage } from "../../../src/privacy/filter.ts";
import { HashproofError } from "../../../src/support/errors.ts";
import { asName, asPath, message, textOf } from "../../../src/support/message.ts";

const images = [{ path: "people/ann.jpg", file: "/data/people/ann.jpg" }];
const filtered = (parts, specText) => textOf(privateMessage(parts, images, specText));

test("no path, answer or output is shown, whatever its text", () => {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom("path", "answer", "output"), (text, kind) => {
      const parts = message`${asName("h")} failed: ${{ kind, text: `secret${text}` }}.`;
      expect(filtered(parts)).toBe(kind === "output" ? '"h" failed: .' : '"h" failed: (private).');
    }),
  );
});

test("an alias stays, and so does an image that the spec names", () => {
  expect(filtered(message`${asPath("fixture-1")} ${asName("logo.png")} ${asPath("logo.png")}`, "image: logo.png")).toBe(
    '"fixture-1" "logo.png" (private)',
  );
});

test("a known image in a library's text gets its alias", () => {
  expect(filtered(["ENOENT: open '/data/people/ann.jpg'"])).toBe("ENOENT: open 'fixture-1'");
});

test.each(["jpg", "jxl", "jp2", "psd", "dng", "avifs", "ppm"])(
  "an unknown .%s file in such text is withheld",
  (ending) => {
    expect(ending).toMatch(new RegExp(`^(${IMAGE_ENDINGS})$`));
    expect(filtered([`cannot open "bob smith.${ending}" or bob.${ending}`])).toBe(
      'cannot open "(private)" or (private)',
    );
  },
);

test("an error with nothing to hide is the same error", () => {
  const error = new HashproofError(message`${asName("h")} timed out.`);
  expect(privateError(error, images)).toBe(error);
});
