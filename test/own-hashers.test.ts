import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test, vi } from "vitest";
import { hashers } from "../src/hashers/index.ts";
import { answerReader } from "../src/hashers/own/answer.ts";
import { filesOf, fingerprint } from "../src/hashers/setup.ts";
import { parseSpec } from "../src/spec/spec.ts";
import { LfsPointerError } from "../src/support/lfs.ts";
import { sha256 } from "./support/pixels.ts";
import { isRunning } from "./support/processes.ts";
import { CLI, cli, FEW_PHOTOS, folderWith, photo, project, runIn, write } from "./support/workspace.ts";

const DOG = `photos/${FEW_PHOTOS[0]}`;
const PRELUDE = `const fs = require("fs");
const sha = (file) => require("crypto").createHash("sha256").update(fs.readFileSync(file)).digest("hex");
const each = (answer) => require("readline").createInterface({ input: process.stdin }).on("line", answer);`;

const withScript = (script, entry = {}, spec = {}) =>
  project(
    { hashers: { mine: { type: "command", command: [process.execPath, "hash.cjs"], ...entry } }, ...spec },
    { "hash.cjs": `${PRELUDE}\n${script}` },
  );
const withModule = (source, entry = {}) =>
  project({ hashers: { mine: { type: "module", path: "hash.mjs", ...entry } } }, { "hash.mjs": source });
const hashIn = (folder, files = [DOG], env = {}) =>
  cli(["hash", "--jobs", "1", "--hasher", "mine", ...files], folder, env);
const setupIn = (folder, entry) =>
  parseSpec(`fixtures: .\nhashers:\n  mine: ${entry}`, join(folder, "hashproof.yml")).hashers[0];

test("an error about the base's hasher says so, and still tells a Git LFS pointer", async () => {
  const folder = folderWith({ "hash.mjs": "version https://git-lfs.github.com/spec/v1" });
  const setup = { ...setupIn(folder, "{ type: module, path: hash.mjs }"), side: "base" };
  const error = await fingerprint(setup).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LfsPointerError);
  expect(error).toMatchObject({ file: join(folder, "hash.mjs"), hasher: { name: "mine", side: "base" } });
  expect(error.message).toMatch(/^The base's hasher "mine": "hash.mjs" is a Git LFS pointer/);
});

describe("a command", () => {
  test("gets each fixture's own file and lossless copies, in the spec's folder, from one process", async () => {
    const folder = withScript(
      `fs.appendFileSync("starts", "x"); let seen = 0;
      each((file) => { fs.copyFileSync(file, "seen-" + seen++); console.log(sha(file).toUpperCase() + "\\r"); });`,
      {},
      { fixtures: DOG, tests: [{ transform: "flip" }] },
    );
    const { results } = await runIn(".", [join(folder, "hashproof.yml"), "--jobs", "1"]);
    expect(results.hashers.mine).toMatchObject({ threshold: 0.85, originals: [sha256(photo(FEW_PHOTOS[0]))] });
    expect(readFileSync(join(folder, "starts"), "utf8")).toBe("x");
    const pixels = async (image) => sha256(await image.raw().toBuffer());
    const last = `seen-${readdirSync(folder).filter((name) => name.startsWith("seen-")).length - 1}`;
    expect(await pixels(sharp(join(folder, last)))).toBe(await pixels(sharp(photo(FEW_PHOTOS[0])).flop()));
  });

  test("with {file} is called for each file, and no name reaches a shell", async () => {
    const folder = withScript("console.log(sha(process.argv[2].slice(5)))", {
      command: [process.execPath, "hash.cjs", "--in={file}"],
    });
    const names = ["a b; echo $HOME & [é] $&.jpg", ...(process.platform === "win32" ? [] : ["two\nlines.jpg"])];
    write(folder, Object.fromEntries(names.map((name, index) => [name, photo(FEW_PHOTOS[index])])));
    const { stdout } = await hashIn(folder, names);
    expect(stdout.match(/^\w+/gm)).toEqual(names.map((_, index) => sha256(photo(FEW_PHOTOS[index]))));
  });

  test("takes its arguments as they were typed", () => {
    const { options } = setupIn(".", "{ type: command, command: [tool, 1.10, 007, true, {file}] }");
    expect(options.command).toEqual(["tool", "1.10", "007", "true", "{file}"]);
  });

  test.each([
    ["a crash", "each(() => process.exit(3))", "exited with status 3"],
    ["an early end", "", "exited without an answer"],
    ["a stall", "each(() => {})", "no answer in 3 s"],
    ["a malformed answer", 'each(() => console.log("Loading"))', "'Loading', which is neither"],
    ["a line too many", 'each(() => console.log("ab\\ncd"))', "more than one line"],
    ["endless output", 'each(() => process.stdout.write("a".repeat(40 << 20)))', /more than 32 MiB|no answer/],
  ])("%s names the file and shows stderr", async (_, script, message) => {
    const { status, stderr } = await hashIn(withScript(`console.error("Traceback"); ${script}`, { timeout: 3 }));
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
    expect(stderr).toMatch(/Hasher "mine" on "photos\/animals\/dog.jpg".*\| Traceback/s);
  });

  test("a failure after an answer, and a missing program, are errors", async () => {
    const failing = withScript('console.log("ab"); process.exitCode = 1', {
      command: [process.execPath, "hash.cjs", "{file}"],
    });
    expect((await hashIn(failing)).stderr).toMatch("exited with status 1");
    expect((await hashIn(withScript("", { command: ["no-such-hasher"] }))).stderr).toMatch(
      /"no-such-hasher" (cannot be started|exited with status)/,
    );
  });

  test("embeddings need a threshold", async () => {
    const script = 'each(() => console.log("[3, 4]"))';
    expect((await runIn(withScript(script))).stderr).toMatch('needs a "threshold"');
    const { results } = await runIn(withScript(script, { threshold: 0.9 }));
    expect(results.hashers.mine.originals[0]).toBe(Buffer.from(Float32Array.of(3, 4).buffer).toString("base64"));
  });

  test("sees no token", async () => {
    const folder = withScript('fs.writeFileSync("env", JSON.stringify(process.env)); each(() => console.log("ab"))');
    const secrets = {
      INPUT_TOKEN: "one-s3cret",
      GITHUB_TOKEN: "s3cret",
      HASHPROOF_PRIVATE_KEY: "a s3cret of some length",
      GH_TOKEN: "s3cret",
      ACTIONS_RUNTIME_TOKEN: "s3cret",
    };
    await hashIn(folder, [DOG], {
      ...secrets,
      COPY: "Bearer one-s3cret",
      PAT: `ghp_${"s3cret".repeat(6)}`,
      INPUT_KEY: "resnet18",
      MINE: "models/resnet18.onnx",
    });
    const env = readFileSync(join(folder, "env"), "utf8");
    expect(env).not.toMatch("s3cret");
    expect(JSON.parse(env).MINE).toBe("models/resnet18.onnx");
  });

  test.skipIf(process.platform === "win32").each(["success", "failure", "SIGINT", "SIGTERM", "SIGKILL"])(
    "leaves no process or file after %s",
    async (end) => {
      const answer = { success: 'console.log("ab")', failure: "process.exit(1)" }[end] ?? "";
      const folder = withScript(`
        const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"]);
        fs.writeFileSync(require("os").tmpdir() + "/litter", "");
        fs.writeFileSync("partial", [process.ppid, process.pid, child.pid].join(" "));
        fs.renameSync("partial", "pids");
        each(() => { ${answer} });`);
      const temporary = folderWith();
      const main = spawn(process.execPath, [CLI, "hash", "--hasher", "mine", DOG], {
        cwd: folder,
        env: { ...process.env, TMPDIR: temporary },
      });
      const exited = once(main, "exit");
      await vi.waitUntil(() => existsSync(join(folder, "pids")), 60_000);
      if (end.startsWith("SIG")) main.kill(end);
      await exited;
      const pids = readFileSync(join(folder, "pids"), "utf8").split(" ").map(Number);
      await vi.waitFor(() => expect([...pids.filter(isRunning), ...readdirSync(temporary)]).toEqual([]), 20_000);
    },
  );
});

describe("a module", () => {
  test("gets pixels and its options, and what it prints stays out of stdout", async () => {
    const folder = withModule(
      `import { createHash } from "node:crypto";
      export async function hash({ width, height, data }, { algorithm }) {
        console.log("chatter", data.length === width * height * 3);
        return createHash(algorithm).update(data).digest();
      }`,
      { export: "hash", options: { algorithm: "sha256" } },
    );
    const { stdout, stderr } = await hashIn(folder);
    expect(stdout).toBe(`${sha256(await sharp(photo(FEW_PHOTOS[0])).raw().toBuffer())}  ${DOG}\n`);
    expect(stderr).toBe("chatter true\n");
  });

  test.skipIf(process.platform === "win32").each(["SIGTERM", "SIGKILL"])(
    "that spins does not outlive a run that gets %s",
    async (signal) => {
      const folder = withModule(`import fs from "node:fs";
        fs.writeFileSync("partial", [process.ppid, process.pid].join(" "));
        fs.renameSync("partial", "pids");
        for (;;);`);
      const main = spawn(process.execPath, [CLI, "run", "--jobs", "1", "--no-cache"], { cwd: folder });
      await vi.waitUntil(() => existsSync(join(folder, "pids")), 60_000);
      main.kill(signal);
      const pids = readFileSync(join(folder, "pids"), "utf8").split(" ").map(Number);
      await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 20_000);
    },
  );

  test("can answer with a list that is a proxy and has methods", async () => {
    const source = "export default () => new Proxy(Object.assign([true, false, true, true], { toHex() {} }), {})";
    expect((await hashIn(withModule(source))).stdout).toBe(`b  ${DOG}\n`);
  });

  test("can take a file", async () => {
    const source = 'import { statSync } from "node:fs"; export default (file) => BigInt(statSync(file).size)';
    const { stdout } = await hashIn(withModule(source, { input: "file", bits: 30 }));
    expect(stdout).toBe(`${photo(FEW_PHOTOS[0]).length.toString(16).padStart(8, "0")}  ${DOG}\n`);
  });

  test.each([
    ['export default () => { throw new Error("boom") }', /dog.jpg": boom/],
    ["export default () => new Promise(() => {})", /dog.jpg": it gave no answer/],
    ["export default () => { for (;;); }", /dog.jpg": it gave no answer in 2 s/],
    ["export default async () => { await null; for (;;); }", /dog.jpg": it gave no answer in 2 s/],
    ["for (;;);", /"mine": it gave no answer in 2 s/],
    ["export default () => process.exit(7)", /dog.jpg": its process exited with status 7/],
    ["export const other = 1", 'it exports "other"'],
    ["export default (", '"hash.mjs" does not load'],
  ])("%s is an error", async (source, message) => {
    expect((await hashIn(withModule(source, { timeout: 2 }))).stderr).toMatch(message);
  });
});

describe("answers", () => {
  test("every way to write the same bits gives the same hash", () => {
    fc.assert(
      fc.property(fc.array(fc.boolean(), { minLength: 1, maxLength: 100 }), (bits) => {
        const value = BigInt(`0b${bits.map(Number).join("")}`);
        const hash = { bits: bits.length, hex: value.toString(16).padStart(Math.ceil(bits.length / 4), "0") };
        for (const answer of [bits, [bits], bits.map(Number), value, `0x${value.toString(16)}`, hash.hex.toUpperCase()])
          expect(answerReader(bits.length)(answer)).toEqual(hash);
      }),
    );
  });

  test.each([
    [[undefined], "neither"],
    [[[]], "neither"],
    [[[1, null]], "neither"],
    [[[1, Number.NaN]], "NaN"],
    [["abcd", "bcd"], "drops leading zeros"],
    [["0110".repeat(16)], "looks binary"],
    [["1ff"], "more than 8 bits", 8],
  ])("%j is refused", (answers, message, bits) => {
    expect(() => answers.map(answerReader(bits))).toThrow(message);
  });
});

describe("the fingerprint", () => {
  const files = { tool: "", "hash.py": "", "lib/a.py": "", "lib/.env": "", "w/1.bin": "", "w/notes.txt": "" };
  const entry = '{ type: command, command: [./tool, hash.py], depends-on: [lib, "w/*.bin", "!lib/log"] }';
  const after = (changes) => fingerprint(setupIn(folderWith({ ...files, ...changes }), entry));

  test.each(["tool", "hash.py", "lib/a.py", "lib/.env", "lib/new/b.py", "w/2.bin"])("covers %s", async (name) => {
    expect(await after({ [name]: "changed" })).not.toBe(await after({}));
  });

  test.each([
    "command, command: [python, hash.py, w/1.bin]",
    "command, command: [python, hash.py, --weights=w/1.bin]",
    "command, command: [python, hash.py, model.path=w/1.bin]",
    "command, command: [python, hash.py, 'FOLDER/w/1.bin']",
    "command, command: [python, -m, lib.a]",
    "module, path: hash.py, options: { stages: [{ weights: w/1.bin }] }",
  ])("covers what a %s names, though `depends-on` forgets it", async (entry) => {
    const folder = folderWith(files);
    const setup = setupIn(folder, `{ type: ${entry.replace("FOLDER", folder)}, depends-on: [] }`);
    const before = await fingerprint(setup);
    write(folder, { "w/1.bin": "changed", "lib/a.py": "changed" });
    expect(await fingerprint(setup)).not.toBe(before);
  });

  test("passes over an argument that is excluded, a folder, or no path at all", async () => {
    const entry = `{ type: command, command: [tool, --log=lib/log, lib, ${"x".repeat(5000)}], depends-on: ["!lib/log"] }`;
    const of = (log) => fingerprint(setupIn(folderWith({ "lib/log": log }), entry));
    expect(await of("one")).toBe(await of("two"));
  });

  test("covers neither the spec's place nor other files", async () => {
    expect(await after({ "w/notes.txt": "x", "lib/__pycache__/a.pyc": "x", "lib/log": "x" })).toBe(await after({}));
  });

  test("rests on `depends-on`, whose entries must exist", () => {
    const setup = setupIn(folderWith(files), entry);
    expect(filesOf(setup).map(({ path }) => path)).toEqual(["./tool", "lib", "w/*.bin"]);
    expect(
      [setup.options, {}, { "depends-on": [] }, { "depends-on": "!run.log" }].map(hashers.get("command").cacheable),
    ).toEqual([true, false, true, false]);
    expect(() => setupIn(folderWith({ tool: "", "lib/a": "" }), entry)).toThrow('no file "w/*.bin"');
  });
});
