import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { CLI, cli, execute, folderWith, project, runIn, write } from "../support/workspace.ts";

const POSIX = process.platform !== "win32";
const withModule = (source, more = {}) =>
  project(
    { hashers: { mine: { type: "module", path: "h.mjs", "depends-on": [], ...more } }, tests: [{ transform: "flip" }] },
    { "h.mjs": source },
  );
const snapshot = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), "latin1")]);

test.each([
  ["a NaN embedding", "export default () => [0.5, NaN];", /"mine" on "photos\/.*NaN/],
  ["a module that exits", "export default () => process.exit(3);", /"mine" on "photos\/.*exited with status 3/],
  [
    "a worker that is killed",
    'export default () => process.kill(process.ppid, "SIGKILL");',
    /A worker process died .* on "photos\//,
  ],
])("%s is a clear error that leaves no results and nothing in the cache", async (_, source, message) => {
  const [folder, cache] = [withModule(source, { threshold: 0.9 }), folderWith()];
  expect(await cli(["run"], folder, { HASHPROOF_CACHE: cache })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect([snapshot(join(folder, "hashproof-results")), snapshot(cache)]).toEqual([[], []]);
});

describe.runIf(POSIX)("when no more than 1 KB can be written", () => {
  const cramped = (folder, ...args) =>
    execute("sh", ["-c", 'ulimit -f 2 && exec "$@"', "sh", process.execPath, CLI, ...args], {
      cwd: folder,
      env: { ...process.env, HASHPROOF_CACHE: join(folder, "cache") },
    });
  const refused = { status: 2, stderr: expect.stringMatching(/^Cannot write ".*": EFBIG/) };

  test("the earlier reports stay whole, and the cache stays good", async () => {
    const folder = project();
    await cli(["run"], folder);
    const before = snapshot(join(folder, "hashproof-results"));
    write(folder, {
      "hashproof.yml": {
        fixtures: "photos",
        hashers: { pdq: { type: "pdq" } },
        tests: [{ transform: { jpeg: { quality: { from: 90, to: 10 } } } }],
      },
    });
    expect(await cramped(folder, "run")).toMatchObject(refused);
    const reports = snapshot(join(folder, "hashproof-results")).filter(([name]) => name !== "unfinished-run.txt");
    expect(reports).toEqual(before);
    expect((await runIn(folder, [], { HASHPROOF_CACHE: join(folder, "cache") })).results).toEqual(
      (await runIn(folder)).results,
    );
  });

  test("the history gets no half entry", async () => {
    const folder = project();
    const { out } = await runIn(folder);
    expect(await cramped(folder, "history", "--record", join(out, "results.json"))).toMatchObject(refused);
    expect(snapshot(join(folder, "hashproof-history"))).toEqual([]);
  });
});

describe("input past a limit is refused, with little memory", () => {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    framed.writeUInt32BE(data.length);
    framed.writeUInt32BE(crc32(body), framed.length - 4);
    return framed;
  };
  // 50,000 × 50,000 pixels of one bit.
  const header = Buffer.from("0000c3500000c3500100000000", "hex");
  const bomb = Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.alloc(1 << 20))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
  const HEAD = "fixtures: photos\nhashers: { h: { type: pdq } }\n";
  const laughs = Array.from(
    { length: 12 },
    (_, level) => `k${level + 1}: &a${level + 1} [${new Array(9).fill(`*a${level}`)}]`,
  ).join("\n");
  const range = "{ jpeg: { quality: { from: 100, to: 1, steps: 99 } } }";

  test.each([
    [{ "photos/bomb.png": bomb }, "past the limit of 150 megapixels"],
    [
      { "hashproof.yml": `${HEAD}tests: [{ transform: [{ pad: { amount: 4 } }, { resize: { scale: 16 } }] }]` },
      "past the limit of 150 megapixels",
    ],
    [
      { "hashproof.yml": `${HEAD}tests: [&t { transform: ${range} }${", *t".repeat(300)}]` },
      "past the limit of 20,000 cases",
    ],
    [{ "hashproof.yml": `${HEAD}k0: &a0 x\n${laughs}` }, "aliases cannot be expanded"],
    [{ "hashproof.yml": HEAD + "#".repeat(1 << 20) }, "limit of 1 MiB"],
  ])("%#", async (files, message) => {
    expect(await runIn(project({}, files), [], { NODE_OPTIONS: "--max-old-space-size=128" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
