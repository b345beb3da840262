import { spawn } from "node:child_process";
import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { commit, git, shallowClone } from "../support/git.ts";
import { library, specWith } from "../support/own-code.ts";
import { isRunning } from "../support/processes.ts";
import { INTERFACES, play, propose } from "../support/pull-request.ts";
import { withoutTimings } from "../support/timing.ts";
import { CLI, cli, folderWith, project, readJson, runIn } from "../support/workspace.ts";

const BUILD = ["mkdir -p dist", "cp lib.mjs dist/hash.mjs"];
const built = (setup = BUILD, rest = {}) => specWith({ path: "dist/hash.mjs", "depends-on": [] }, { setup, ...rest });
const repository = (spec = built(), files = {}) =>
  project(spec, { "lib.mjs": library(), ".gitignore": "dist", ...files });
const running = (setup, rest = {}, args = [], env = {}) => runIn(project({ setup, ...rest }), args, env);

test.each(INTERFACES)("each side is built in its own tree, through the %s", async (through) => {
  const played = (change) => play(through, propose(repository(), change));
  expect(await played({ "lib.mjs": library(8) })).toMatchObject({ verdict: "fail", changed: 4 });
  expect(await played({ "lib.mjs": `${library()} // Tidied.` })).toMatchObject({ verdict: "pass", changed: 0 });
});

test("the user's .bashrc is not run, also where no shell started hashproof", async () => {
  const HOME = folderWith({ ".bashrc": "exit 3" });
  expect((await running("true", {}, [], { HOME, SHLVL: "0" })).status).toBe(0);
});

test("a base runs its own lines, and today's only if it has none", async () => {
  const files = { "other.mjs": library(8) };
  const other = { "hashproof.yml": built(["mkdir -p dist", "cp other.mjs dist/hash.mjs"]) };
  expect(await play("CLI", propose(repository(built(), files), other))).toMatchObject({ verdict: "fail", changed: 4 });
  const { setup, ...unbuilt } = built();
  const adopting = propose(repository(unbuilt), { "hashproof.yml": built(), "lib.mjs": library(8) });
  expect(await play("CLI", adopting)).toMatchObject({ verdict: "fail", changed: 4 });
});

test("a setup that installs outside its tree still gives each side its own code", async () => {
  const shared = join(folderWith(), "installed.mjs");
  const origin = repository(specWith({}, { setup: `cp lib.mjs '${shared}'` }), {
    "hash.mjs": `export { default } from ${JSON.stringify(shared)};`,
  });
  expect(await play("CLI", propose(origin, { "lib.mjs": library(8) }))).toMatchObject({ verdict: "fail", changed: 4 });
});

test.runIf(process.platform === "linux")("today's hasher has ended before the base is built", async () => {
  const [pids, log] = ["pids", "log"].map((name) => join(folderWith({ [name]: "" }), name));
  const noteLiving = `for pid in $(cat '${pids}'); do grep -v ') Z ' /proc/$pid/stat >> '${log}' || true; done`;
  const source = `${library()}\n(await import("node:fs")).appendFileSync(${JSON.stringify(pids)}, process.pid + "\\n");`;
  const origin = repository(built([...BUILD, noteLiving]), { "lib.mjs": source });
  expect(await play("CLI", propose(origin, { "lib.mjs": `${source} // Tidied.` }))).toMatchObject({ verdict: "pass" });
  expect(readFileSync(pids, "utf8")).toMatch(/^\d+\n/);
  expect(readFileSync(log, "utf8")).toBe("");
});

test("a program from the PATH is not taken for the base's because the setup names another version of it", async () => {
  const at = (version) => specWith({ command: ["installed-hasher"] }, { setup: `echo ${version}` });
  const tools = folderWith({
    "installed-hasher": "#!/bin/sh\nwhile read -r file; do cksum <\"$file\" | xargs printf '%08x%08x\\n'; done",
  });
  const options = { before: `chmod +x '${tools}'/*`, env: { PATH: `${tools}:${process.env.PATH}` } };
  expect(await play("CLI", propose(project(at(1)), { "hashproof.yml": at(2) }), options)).toMatchObject({
    verdict: "refuse",
    text: expect.stringContaining("would run today's program"),
  });
});

test("the base is a repository at its own commit, and today's is left alone", async () => {
  const log = join(folderWith(), "log");
  const origin = repository(built([...BUILD, `git describe --tags --dirty >> '${log}'`, "git tag --force made"]));
  commit(origin);
  git(origin, "tag", "--annotate", "-m", "one", "v1");
  commit(origin, { "other.txt": "" });
  git(origin, "tag", "--annotate", "-m", "two", "v2");
  expect((await runIn(origin, ["--against", "v1"])).status).toBe(0);
  expect(readFileSync(log, "utf8")).toBe("v2\nv1\n");
  expect(git(origin, "rev-parse", "made")).toBe(git(origin, "rev-parse", "HEAD"));
});

test("a folder as the base is built too, unless that would write through a link into today's tree", async () => {
  const [base, today] = [repository(), repository(built(), { "lib.mjs": library(8) })];
  expect((await runIn(today, ["--against", base])).results.comparisons[0].compatibility.changed).toBe(4);
  rmSync(join(base, "dist"), { recursive: true });
  symlinkSync(join(today, "dist"), join(base, "dist"), "junction");
  expect((await runIn(today, ["--against", base])).stderr).toContain(`its "dist" is a link to today's`);
  expect(readFileSync(join(today, "dist/hash.mjs"), "utf8")).toBe(library(8));
});

test("--no-setup skips today's, and not the base's", async () => {
  const { origin, base } = propose(repository(), { "lib.mjs": library(8) });
  expect((await runIn(origin, ["--no-setup"])).stderr).toContain('there is no file "dist/hash.mjs"');
  await runIn(origin);
  const { status, stderr } = await runIn(origin, ["--no-setup", "--against", base]);
  expect([status, stderr.match(/Running .*?setup/g)]).toEqual([1, BUILD.map(() => "Running the base's setup")]);
});

test("shards each build both sides, and merge into the whole run", async () => {
  const { origin, base } = propose(repository(), { "lib.mjs": library(8) });
  const [shards, out] = [folderWith(), folderWith()];
  for (const part of ["1/2", "2/2"])
    await cli(["run", "--against", base, "--shard", part, "--out", shards], shallowClone(origin));
  expect((await cli(["merge", shards, "--out", out], folderWith())).status).toBe(1);
  expect(withoutTimings(readJson(out, "results.json"))).toEqual(
    withoutTimings((await runIn(origin, ["--against", base])).results),
  );
});

test("lines start in the spec's folder, share their variables, and may make the fixtures", async () => {
  const setup = ["export NAME=made", "cd photos", 'cp -R photos "$NAME"', true];
  const folder = project({ setup, fixtures: "made" });
  const { results } = await runIn(".", [join(folder, "hashproof.yml")]);
  expect(results.fixtures).toHaveLength(4);
});

describe("a line that fails", () => {
  test.each([
    [
      ["echo first", "echo out; echo err >&2; exit 3", "echo never"],
      /^In setup, "echo out.* status 3.*\| out\n {2}\| err\n$/ms,
    ],
    [["false && true", "true"], /"false && true" exited with status 1/],
    ["true\nfalse\ntrue\n", /exited with status 1/],
    [["no-such-program"], /status 127.*no-such-program/s],
    [["read -r answer"], /exited with status 1/],
  ])("ends the run, and its output is shown (%j)", async (setup, message) => {
    const { status, stderr } = await running(setup);
    expect([status, stderr.includes("| first")]).toEqual([2, false]);
    expect(stderr).toMatch(message);
  });

  test("in the base is no pass", async () => {
    const { origin, base } = propose(repository(built(["exit 4"])), { "hashproof.yml": built() });
    expect(await play("Action", { origin, base })).toMatchObject({
      verdict: "refuse",
      text: expect.stringContaining(`In the base's setup, "exit 4" exited with status 4`),
    });
  });

  test("shows no secret, and in a private run no output at all", async () => {
    const env = { GITHUB_TOKEN: "one-s3cret", INPUT_TOKEN: "two-s3cret", STORE_PASSWORD: "three-s3cret" };
    const setup = ['echo "<$GITHUB_TOKEN|$INPUT_TOKEN|$STORE_PASSWORD>"; ls photos; false'];
    expect((await running(setup, {}, [], env)).stderr).toMatch(/\| <\|\|\*\*\*>\n {2}\| animals/);
    expect((await running(setup, { private: true }, [], env)).stderr).not.toContain("animals");
  });
});

describe.skipIf(process.platform === "win32")("what a setup starts is killed", () => {
  const START = "sleep 600 & echo $! > partial; mv partial pid";
  const expectEnded = (folder) =>
    vi.waitFor(() => expect(isRunning(Number(readFileSync(join(folder, "pid"), "utf8")))).toBe(false), 20_000);

  test.each([
    ["when it ends", [START], 0, /Report/],
    ["at its time limit", [START, "wait"], 2, /"wait" was stopped after 2 s.*setup-timeout/],
  ])("%s", async (_, setup, status, message) => {
    const folder = project({ setup, "setup-timeout": 2 });
    expect(await runIn(folder)).toMatchObject({ status, stderr: expect.stringMatching(message) });
    await expectEnded(folder);
  });

  test.each(["SIGINT", "SIGKILL"])("when the run gets %s", async (signal) => {
    const folder = project({ setup: [START, "wait"] });
    const main = spawn(process.execPath, [CLI, "run"], { cwd: folder, env: { ...process.env, TMPDIR: folderWith() } });
    await vi.waitUntil(() => existsSync(join(folder, "pid")), 60_000);
    main.kill(signal);
    await expectEnded(folder);
  });
});
