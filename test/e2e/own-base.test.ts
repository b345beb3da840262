// The base of a user's own hasher, with no `setup` and no snapshot.
import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { commit, git, shallowClone } from "../support/git.ts";
import { runAction, startApi } from "../support/github.ts";
import { digestCommand, library, specWith, withLibrary } from "../support/own-code.ts";
import { INTERFACES, offered, play, propose, sh } from "../support/pull-request.ts";
import { folderWith, project, runIn, write } from "../support/workspace.ts";

const README = { "README.md": "New words." };
const OFFLINE = { npm_config_offline: "true" };

/** Versions 1 and 2 of the package "lib" hash alike, and 3 does not. */
const tarballs = Object.fromEntries(
  [0, 0, 8].map((salt, index) => {
    const manifest = { name: "lib", version: `${index + 1}.0.0`, type: "module", main: "index.js" };
    const folder = folderWith({ "package.json": manifest, "index.js": library(salt) });
    return [`vendor/${index + 1}.tgz`, readFileSync(join(folder, sh("npm pack --silent", folder).trim()))];
  }),
);
const install = (version) => (folder) => void sh(`npm install --package-lock-only ./vendor/${version}.tgz`, folder);
const template = project(specWith({ "depends-on": ["package-lock.json"] }), {
  ...tarballs,
  "package.json": { name: "app", version: "1.0.0" },
  "hash.mjs": 'export { default } from "lib";',
  ".gitignore": "node_modules\nbase",
});
install(1)(template);

function withPackage(files = {}) {
  const folder = folderWith();
  cpSync(template, folder, { recursive: true });
  write(folder, files);
  return folder;
}

/** A service whose hashes are a digest of the pixels and of `service.model`. */
async function startService() {
  const service = { model: "one" };
  const server = createServer((_, response) => response.end(service.model));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close());
  service.module = `import { createHash } from "node:crypto";
    const model = async () => (await fetch("http://127.0.0.1:${server.address().port}")).text();
    export default async ({ data }) => createHash("sha256").update(data).update(await model()).digest();`;
  return service;
}

const workflow = (env, steps = []) => ({
  ".github/workflows/ci.yml": { jobs: { hashes: { steps: [...steps, { uses: "o/hashproof@v1", env }] } } },
});

describe.each(INTERFACES)("through the %s", (through) => {
  test("a break in a file that `depends-on` does not list fails, also with the base's hashes in the cache", async () => {
    const origin = withLibrary({ "depends-on": ["package-lock.json"] }, {}, { "package-lock.json": {} });
    const env = { HASHPROOF_CACHE: folderWith() };
    commit(origin);
    await runIn(origin, [], env);
    const played = await play(through, propose(origin, { "lib.mjs": library(8) }), { env });
    expect(played).toMatchObject({ verdict: "fail", changed: 4, kinds: ["compatibility"] });
    expect(played.results.caveats).toEqual([expect.stringMatching(/cached hashes of the base's "mine"/)]);
  });

  test.each([
    ["a bump that changes hashes", install(3), "fail", 4, true],
    ["a bump that changes none", install(2), "pass", 0, true],
    ["npm version patch", (folder) => void sh("npm version patch --no-git-tag-version", folder), "pass", 0, false],
    ["a comment in the wrapper", { "hash.mjs": 'export { default } from "lib"; // Ours.' }, "pass", 0, false],
  ])("%s, in a Node package", async (_, change, verdict, changed, installs) => {
    const played = await play(through, propose(withPackage(), change), { before: "npm ci" });
    expect(played).toMatchObject({ verdict, changed });
    if (through === "CLI") expect(played.text.includes("Running the base's setup: npm ci")).toBe(installs);
  });

  test("a worktree inside the repository is refused until it has its own packages", async () => {
    const proposal = propose(withPackage(), install(3));
    const before = `npm ci; git fetch -q --depth=2; git worktree add -q base ${proposal.base}`;
    const options = { args: ["--against", "base"], inputs: { baseline: "base" } };
    expect(await play(through, proposal, { ...options, before })).toMatchObject({
      verdict: "refuse",
      text: expect.stringContaining("no node_modules of its own"),
    });
    const built = await play(through, proposal, { ...options, before: `${before}; cd base; npm ci` });
    expect(built).toMatchObject({ verdict: "fail", changed: 4 });
  });

  test("a new `version` of a service is refused, and a snapshot then shows the change", async () => {
    const service = await startService();
    const specAt = (version, rest) => ({ "hashproof.yml": specWith({ version }, rest) });
    const origin = () => project({}, { ...specAt("v1"), "hash.mjs": service.module });
    const snapshot = { snapshot: "hashproof.lock" };
    const recorded = origin();
    write(recorded, specAt("v1", snapshot));
    await runIn(recorded, ["--update"]);
    service.model = "two";
    for (const more of [{}, { "hash.mjs": `${service.module} // Moved.` }]) {
      expect(await play(through, propose(origin(), { ...specAt("v2"), ...more }))).toMatchObject({
        verdict: "refuse",
        text: expect.stringMatching(/both sides gave the same hashes.*snapshot: hashproof.lock/s),
      });
    }
    expect(await play(through, propose(recorded, specAt("v2", snapshot)))).toMatchObject({
      verdict: "fail",
      changed: 4,
    });
  });

  test("a model that a workflow's variable chooses is the base's own", async () => {
    const files = { "lib.mjs": library("process.env.MODEL"), ...workflow({ MODEL: 0 }) };
    const origin = withLibrary({ "depends-on": [] }, {}, files);
    const env = { HASHPROOF_CACHE: folderWith() };
    commit(origin);
    await runIn(origin, [], { ...env, MODEL: "0" });
    const played = await play(through, propose(origin, workflow({ MODEL: 8 })), { env: { ...env, MODEL: "8" } });
    expect(played).toMatchObject({ verdict: "fail", changed: 4 });
  });

  test("a build that git does not hold passes a README edit, and offers a `setup` that finds a real one", async () => {
    const files = {
      "package.json": { scripts: { build: "node -e \"fs.cpSync('lib.mjs', 'dist/lib.mjs')\"" } },
      "hash.mjs": 'export { default } from "./dist/lib.mjs";',
      ".gitignore": "dist\npackage-lock.json",
    };
    const before = "npm run build";
    expect(await play(through, propose(withLibrary({}, {}, files), README), { before })).toMatchObject({
      verdict: "pass",
      text: expect.stringContaining("was run once for both sides"),
    });
    const proposal = propose(withLibrary({}, {}, files), { "lib.mjs": library(8) });
    const refused = await play(through, proposal, { before });
    expect(refused.verdict).toBe("refuse");
    commit(proposal.origin, { "hashproof.yml": specWith({}, parse(offered(refused.text, "setup"))) });
    expect(await play(through, proposal)).toMatchObject({ verdict: "fail", changed: 4 });
  });
});

test("an install that is older than today's lockfile is refused", async () => {
  const folder = withPackage();
  sh("npm ci", folder);
  const { base } = propose(folder, install(3));
  expect(await runIn(folder, ["--against", base], OFFLINE)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("at version 1.0.0, but today's lockfile asks for 3.0.0"),
  });
});

test.each([
  ["a workspace", { workspaces: ["lib"] }, "npm install"],
  ["a copy that `file:` names", { dependencies: { lib: "file:lib" } }, "npm install --install-links"],
])("the repository's own package comes from the base, as %s", async (_, manifest, before) => {
  const origin = project(specWith(), {
    "package.json": manifest,
    "hash.mjs": 'export { default } from "lib";',
    "lib/package.json": { name: "lib", version: "1.0.0", type: "module" },
    "lib/index.js": library(),
    ".gitignore": "node_modules\npackage-lock.json",
  });
  const played = await play("CLI", propose(origin, { "lib/index.js": library(8) }), { before });
  expect(played).toMatchObject({ verdict: "fail", changed: 4 });
});

test("a script of package.json runs from the base's tree", async () => {
  const files = { "package.json": { scripts: { hash: "node hash.cjs" } }, "hash.cjs": digestCommand() };
  const origin = project(specWith({ command: ["npm", "run", "--silent", "hash"] }), files);
  expect(await play("CLI", propose(origin, { "hash.cjs": digestCommand('"new"') }))).toMatchObject({ changed: 4 });
});

test("the two sides of a module share no globals", async () => {
  const wrapper = 'import hash from "./lib.mjs"; export default (image) => (globalThis.hash ??= hash)(image);';
  const proposal = propose(withLibrary({}, {}, { "hash.mjs": wrapper }), { "lib.mjs": library(8) });
  expect(await play("CLI", proposal, { args: ["--jobs", "1"] })).toMatchObject({ verdict: "fail", changed: 4 });
});

test("a variable that holds a path in the repository leads the base to its own file", async () => {
  const files = { "hash.cjs": digestCommand("fs.readFileSync(process.env.WEIGHTS)"), "weights.bin": "1" };
  const proposal = propose(project(specWith({ command: ["node", "hash.cjs"] }), files), { "weights.bin": "2" });
  const played = await play("CLI", proposal, { env: (folder) => ({ WEIGHTS: join(folder, "weights.bin") }) });
  expect(played).toMatchObject({ verdict: "fail", changed: 4 });
});

test("weights that git does not hold are refused, whatever else has changed", async () => {
  const origin = withLibrary({ "depends-on": ["weights.bin"] }, {}, { ".gitignore": "*.bin" });
  expect(await play("CLI", propose(origin, README), { before: "touch weights.bin" })).toMatchObject({
    verdict: "refuse",
    text: expect.stringContaining('there is no file "weights.bin"'),
  });
});

test("a new `version` passes where a file of the hasher's explains it", async () => {
  const change = {
    "hashproof.yml": specWith({ version: 2, "depends-on": "*.mjs" }),
    "lib.mjs": `${library()} // Tidied.`,
  };
  const played = await play("CLI", propose(withLibrary({ version: 1, "depends-on": "*.mjs" }), change));
  expect(played).toMatchObject({ verdict: "pass", changed: 0 });
});

describe.skipIf(process.platform === "win32")("a script that may run anything on the machine", () => {
  const scripted = (hasher = {}, files = {}) =>
    project(specWith({ command: ["sh", "hash.sh"], ...hasher }), {
      "hash.sh": "exec node hash.cjs",
      "hash.cjs": digestCommand(),
      "requirements.txt": "pillow==9.5.0\nflake8==6.0.0\n",
      ...workflow({}, [{ uses: "actions/setup-python@v5" }, { run: "./ci/tools.sh" }]),
      ...files,
    });

  test.each([
    [{ "requirements.txt": "pillow==13.0.0\nflake8==6.0.0\n" }, 'packages, though "requirements.txt" has changed'],
    [{ "deps/base.txt": "pillow==13.0.0" }, 'packages, though "deps/base.txt" has changed'],
    [{ "ci/tools.sh": "pip install pillow==13.0.0" }, '"ci/tools.sh" has changed it'],
    [{ "src/hash.c": "" }, 'build, though "src/hash.c" has changed'],
    [{ Dockerfile: "FROM debian" }, 'software, though "Dockerfile" has changed'],
    [workflow({}, [{ run: "pip install pillow==13.0.0" }]), 'ci.yml" has changed it'],
  ])("is refused for %j", async (change, words) => {
    const played = await play("CLI", propose(scripted(), change));
    expect(played).toMatchObject({ verdict: "refuse", text: expect.stringContaining(words) });
  });

  test.each([
    [{}, { "requirements.txt": "\ufeff# Pinned.\r\npillow == 9.5.0\r\nflake8==7.1.0\r\n" }],
    [{}, workflow({}, [{ uses: "actions/setup-python@v6" }, { run: "./ci/tools.sh" }, { run: "pytest -q" }])],
    [{}, { "docs/requirements.txt": "furo==2.0", "notes.txt": "Words." }],
    [{ "depends-on": ["hash.cjs", "!web"] }, { "web/server.go": "" }],
  ])("with %j passes %j", async (hasher, change) => {
    expect(await play("CLI", propose(scripted(hasher), change))).toMatchObject({ verdict: "pass", changed: 0 });
  });

  test("is refused for a changed job that starts hashproof through a script", async () => {
    const job = (run) => ({
      ".github/workflows/ci.yml": { jobs: { hashes: { steps: [{ run }, { run: "make check" }] } } },
    });
    const proposal = propose(scripted({}, job("pip install pillow==9.5.0")), job("pip install pillow==13.0.0"));
    expect((await play("CLI", proposal, { env: { GITHUB_JOB: "hashes" } })).verdict).toBe("refuse");
  });

  test("a program from the PATH is the base's own once the base has borrowed a setup that builds it", async () => {
    const program = (salt) => ({ "tool.src": `#!/usr/bin/env node\n${digestCommand(salt)}` });
    const tools = folderWith();
    const options = { before: `install tool.src '${tools}/tool'`, env: { PATH: `${tools}:${process.env.PATH}` } };
    const proposal = propose(project(specWith({ command: ["tool"] }), program('"old"')), program('"new"'));
    const folder = { ...options, args: ["--against", `${shallowClone(proposal.origin, "--branch=main")}/`] };
    for (const each of [options, folder]) expect((await play("CLI", proposal, each)).verdict).toBe("refuse");
    commit(proposal.origin, { "hashproof.yml": specWith({ command: ["./tool"] }, { setup: "install tool.src tool" }) });
    expect(await play("CLI", proposal, options)).toMatchObject({ verdict: "fail", changed: 4 });
  });

  test("is refused if the base's workflow took a variable from elsewhere", async () => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a workflow's expression.
    const proposal = propose(scripted({}, workflow({ MODEL: "${{ vars.MODEL }}" })), workflow({ MODEL: "new" }));
    expect((await play("CLI", proposal, { env: { MODEL: "new" } })).text).toContain("only GitHub can evaluate");
  });

  test("a program that links to today's is refused", async () => {
    const folder = project(specWith({ command: ["./hash"] }), {
      real: "#!/bin/sh\nexec node hash.cjs",
      "hash.cjs": digestCommand(),
    });
    sh("chmod +x real", folder);
    symlinkSync(join(folder, "real"), join(folder, "hash"));
    const { base } = propose(folder, { "hash.cjs": digestCommand('"new"') });
    expect((await runIn(folder, ["--against", base])).stderr).toContain("which is today's file");
  });
});

describe("a release from before the spec", () => {
  const released = (files) => {
    const folder = folderWith(files);
    commit(folder);
    git(folder, "tag", "v1");
    return folder;
  };
  const adopted = (files, today = {}) => {
    const folder = released(files);
    for (const name of Object.keys(files)) rmSync(join(folder, name));
    cpSync(withLibrary({}, {}, today), folder, { recursive: true });
    commit(folder);
    return folder;
  };

  test.each([
    [8, 1, 4],
    [0, 0, 0],
  ])("is run with today's spec and wrapper (%#)", async (salt, status, changed) => {
    const origin = adopted({ "lib.mjs": library(salt) });
    const ran = await runIn(origin, ["--against", "v1"]);
    expect([ran.status, ran.results.comparisons[0].compatibility.changed]).toEqual([status, changed]);
    expect(ran.stdout).toContain(`it was given today's, and "hash.mjs"`);
    const action = await runAction(shallowClone(origin), await startApi(), { inputs: { baseline: "refs/tags/v1" } });
    expect(action.status).toBe(status);
  });

  test("is not given what today's setup built, though git does not ignore it", async () => {
    const setup = ["mkdir -p made", "cp -n lib.mjs made || true"];
    const today = { "hashproof.yml": specWith({}, { setup }), "hash.mjs": 'export { default } from "./made/lib.mjs";' };
    const origin = adopted({ "lib.mjs": library(8) }, today);
    expect((await runIn(origin, ["--against", "v1"])).results.comparisons[0].compatibility.changed).toBe(4);
  });

  test("keeps its own file where today's module is the library itself", async () => {
    const origin = adopted({ "hash.mjs": library(8) }, { "hash.mjs": library() });
    expect((await runIn(origin, ["--against", "v1"])).results.comparisons[0].compatibility.changed).toBe(4);
  });

  test.each([
    ["was moved", { "old.mjs": `${library()}\n// Old.` }, { "hash.mjs": `${library()}\n` }],
    ["was moved and rewritten", { "old/hash.mjs": "export default 1" }, { "hash.mjs": library() }],
    ["is not there", { "other.mjs": "" }, {}],
  ])("is refused if its library %s", async (_, files, today) => {
    const origin = adopted(files, { "lib.mjs": "export default 1", ...today });
    write(origin, { "lib.mjs": library() });
    expect((await runIn(origin, ["--against", "v1"])).status).toBe(2);
  });

  test("is a first run if it has no code, and for the pull request that adds the spec", async () => {
    const firstRun = { verdict: "pass", text: expect.stringContaining("first run") };
    expect(await play("CLI", { origin: adopted({ "README.md": "" }), base: "v1" })).toMatchObject(firstRun);
    const origin = adopted({ "other.mjs": "" });
    expect(await play("Action", { origin, base: git(origin, "rev-parse", "v1") })).toMatchObject(firstRun);
  });
});
