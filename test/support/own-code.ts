// A small hash library of a user's, in the forms in which repositories hold one.
import { project } from "./workspace.ts";

/** 64 bits, from the brightness of evenly spaced runs of pixels. Another `salt` gives other hashes. */
export const library = (salt = 0) => `export default ({ data }) => {
  const length = Math.floor(data.length / 65);
  const sum = (run) => data.subarray(run * length, (run + 1) * length).reduce((total, value) => total + value, 0);
  return Array.from({ length: 64 }, (_, bit) => sum(bit) > sum(bit + 1) !== bit < ${salt});
};`;

export const specWith = (hasher = {}, rest = {}) => ({
  fixtures: "photos",
  hashers: { mine: hasher.command ? { type: "command", ...hasher } : { type: "module", path: "hash.mjs", ...hasher } },
  tests: [{ transform: { jpeg: { quality: 80 } } }],
  ...rest,
});

/** The module imports the library from lib.mjs, which the spec does not name. */
export const withLibrary = (hasher, rest, files = {}) =>
  project(specWith(hasher, rest), {
    "hash.mjs": 'export { default } from "./lib.mjs";',
    "lib.mjs": library(),
    "README.md": "",
    ...files,
  });

/** A command that answers with a digest of the file and of `salt`, which is JavaScript. */
export const digestCommand = (salt = '""') => `const fs = require("fs");
require("readline").createInterface({ input: process.stdin }).on("line", (file) => {
  console.log(require("crypto").createHash("sha256").update(fs.readFileSync(file)).update(${salt}).digest("hex"));
});`;
