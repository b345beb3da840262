// Pull requests against real Python and Node packages, from their registries.
import { cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { globSync } from "tinyglobby";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { DATA, PYTHON } from "../support/external.ts";
import { commit, git } from "../support/git.ts";
import { specWith } from "../support/own-code.ts";
import { INTERFACES, offered, play, propose, sh } from "../support/pull-request.ts";
import { folderWith, project, runIn, write } from "../support/workspace.ts";
import { exampleRepository } from "./docs/ci.ts";

const SOURCE = "src/gradienthash/__init__.py";
const example = (name) => readFileSync(join("examples/python-library", name), "utf8");
const INVERTED = { [SOURCE]: example(SOURCE).replace("] < pixels", "] >= pixels") };
const COMMAND = { command: ["python", "hash.py"] };

/** A virtual environment outside the repository, as a job's Python is. */
function pythonWith(packages) {
  const folder = folderWith();
  sh(`'${PYTHON}' -m venv . && bin/pip install -q ${packages}`, folder);
  return { PATH: join(folder, "bin") + delimiter + process.env.PATH };
}

/** The Python example, with `spec` in place of its own. */
function library(spec, files = {}) {
  const folder = exampleRepository("python-library");
  write(folder, { "hashproof.yml": spec, ...files });
  return folder;
}

const differing = (before, after) => before.split("\n").filter((line, at) => line !== after.split("\n")[at]).length;

describe("a Python package that the job installs", () => {
  const spec = specWith({ ...COMMAND, "depends-on": ["src"] });
  let env;
  beforeAll(() => {
    env = pythonWith("setuptools wheel pillow==12.3.0");
  });
  const install = (flag = "") => `pip install -q --no-build-isolation --no-deps --force-reinstall ${flag} .`;

  test.each([
    ["CLI", ""],
    ["CLI", "-e"],
    ["Action", ""],
    ["Action", "-e"],
  ])("fails inverted bits through the %s after pip install %s, twice, and passes a comment", async (through, flag) => {
    const options = { before: install(flag), env: { ...env, HASHPROOF_CACHE: folderWith() } };
    const proposal = propose(library(spec), INVERTED);
    for (const _ of ["cold", "warm"])
      expect(await play(through, proposal, options)).toMatchObject({ verdict: "fail", changed: 4 });
    const comment = propose(library(spec), { [SOURCE]: `${example(SOURCE)}# Done.\n` });
    expect(await play(through, comment, options)).toMatchObject({ verdict: "pass", changed: 0 });
  });

  test("is today's source, even if the installed copy is older", async () => {
    const folder = library(spec);
    sh(install(), folder, env);
    const { base } = propose(folder, INVERTED);
    expect((await runIn(folder, ["--against", base], env)).results.comparisons[0].compatibility.changed).toBe(4);
  });

  test("passes a new version number and a linter's settings", async () => {
    const change = {
      "pyproject.toml": `${example("pyproject.toml").replace("1.0.0", "1.0.1")}\n[tool.ruff]\nline-length = 100\n`,
    };
    expect(await play("CLI", propose(library(spec), change), { before: install(), env })).toMatchObject({
      verdict: "pass",
    });
  });

  test("does not stand in for a package that an old release lacks", async () => {
    const folder = folderWith({ "pyproject.toml": example("pyproject.toml"), "src/other.py": "" });
    commit(folder);
    git(folder, "tag", "v1");
    cpSync(library(spec), folder, { recursive: true });
    commit(folder);
    sh(install(), folder, env);
    expect((await runIn(folder, ["--against", "v1"], env)).stderr).toContain('imports "gradienthash", which the base');
  });

  test.each([
    ["pip", COMMAND, install("-e")],
    ["a script that runs pip", COMMAND, "sh install.sh"],
    ["pip, for a script with a shebang", { command: ["./run"] }, `chmod +x run; ${install("-e")}`],
  ])("keeps today's packages when the base's `setup` runs %s", async (_, hasher, setup) => {
    const files = { "install.sh": install("-e"), run: `#!/usr/bin/env python3\n${example("hash.py")}` };
    const played = await play("CLI", propose(library(specWith(hasher, { setup }), files), INVERTED), { env });
    expect(played).toMatchObject({ verdict: "fail", changed: 4 });
    expect(sh("python -c 'import gradienthash; print(gradienthash.__file__)'", ".", env)).toContain(played.folder);
  });

  test.each(["", "--use-pep517 -e"])(
    "is refused in a layout that PYTHONPATH cannot express, after pip install %s",
    async (flag) => {
      const folder = project(specWith(COMMAND), {
        "setup.py":
          'import setuptools; setuptools.setup(name="gradienthash", packages=["gradienthash"], package_dir={"gradienthash": "code"})',
        "code/__init__.py": example(SOURCE),
        "hash.py": example("hash.py"),
      });
      const proposal = propose(folder, { "code/__init__.py": INVERTED[SOURCE] });
      expect(await play("CLI", proposal, { before: install(flag), env })).toMatchObject({
        verdict: "refuse",
        text: expect.stringContaining(
          `the base imports "gradienthash" from a copy that has today's "code/__init__.py"`,
        ),
      });
    },
  );

  test.each([
    ["a setup that installs nothing", specWith(COMMAND, { setup: "true" })],
    ["a module that starts Python", specWith({ input: "file" })],
  ])("is refused for a changed requirement that it imports, under %s", async (_, spec) => {
    const files = {
      "requirements.txt": "pillow==12.0.0\nunused==1\n",
      "hash.mjs": 'export { default } from "./lib.mjs";',
      "lib.mjs": `import { execFileSync } from "node:child_process";
        export default (input) => execFileSync("python", ["hash.py"], { input, encoding: "utf8" });`,
    };
    const played = (text) =>
      play("CLI", propose(library({ ...spec, tests: [] }, files), { "requirements.txt": text }), {
        before: install(),
        env,
      });
    expect(await played("pillow==12.3.0\nunused==1\n")).toMatchObject({
      verdict: "refuse",
      text: expect.stringContaining('the requirement "pillow" has changed'),
    });
    expect((await played("pillow==12.0.0\nunused==2\n")).verdict).toBe("pass");
  });
});

describe("a Pillow bump", () => {
  /** Pillow 13 rounds some tall images differently. */
  const fixtures = join(DATA, "corpus");
  const pinned = (version) => ({ "pyproject.toml": example("pyproject.toml").replace("12.3.0", version) });
  const spec = (hasher, rest) => specWith(hasher, { fixtures: "corpus", tests: [], distinct: false, ...rest });
  const withCorpus = (folder) => {
    cpSync(fixtures, join(folder, "corpus"), { recursive: true });
    return folder;
  };

  test.each(INTERFACES)(
    "is refused through the %s, and the lines offered then find each changed hash",
    async (through) => {
      const proposal = propose(withCorpus(library(spec(COMMAND), pinned("12.3.0"))), pinned("13.0.0"));
      const refused = await play(through, proposal);
      expect(refused).toMatchObject({
        verdict: "refuse",
        text: expect.stringContaining('"pyproject.toml" has changed'),
      });
      const [setup, command] = ["setup", "command"].map((key) => parse(offered(refused.text, key)));
      commit(proposal.origin, { "hashproof.yml": spec(command, setup) });
      const played = await play(through, proposal);

      const files = globSync("**/*.jpg", { cwd: fixtures, absolute: true }).join("\n");
      const hashesBy = (python) => sh(`PYTHONPATH=src '${python}' hash.py <<< '${files}'`, played.folder);
      const changed = differing(hashesBy(PYTHON), hashesBy(".venv/bin/python"));
      expect(changed).toBeGreaterThan(0);
      expect(played).toMatchObject({ verdict: "fail", changed });
    },
  );

  test.each(INTERFACES)(
    "that changes no hash passes through the %s, and so does one of flake8 alone",
    async (through) => {
      const requirements = (pillow, flake8) => ({ "requirements.txt": `pillow==${pillow}\nflake8==${flake8}\n` });
      const hasher = { command: ["python", "hash.py"], "depends-on": ["requirements.txt"] };
      const repository = (rest) => library(specWith(hasher, rest), requirements("9.5.0", "6.0.0"));
      const env = { ...pythonWith("pillow==9.5.0"), PYTHONPATH: "src" };
      const passed = { verdict: "pass", changed: 0 };
      expect(await play(through, propose(repository(), requirements("9.5.0", "7.1.0")), { env })).toMatchObject(passed);
      const bump = propose(repository({ setup: "pip install -r requirements.txt" }), requirements("13.0.0", "6.0.0"));
      expect(await play(through, bump, { env })).toMatchObject(passed);
      expect(sh("python -c 'import PIL; print(PIL.__version__)'", ".", env)).toBe("13.0.0\n");
    },
  );
});

test.each(INTERFACES)("a sharp bump under sharp-phash fails through the %s, on each changed hash", async (through) => {
  const origin = project(specWith({ input: "file", bits: 64 }, { tests: [], distinct: false }), {
    "package.json": { name: "app", private: true },
    "hash.mjs": 'import phash from "sharp-phash"; export default async (file) => BigInt("0b" + (await phash(file)));',
    "print.mjs":
      'import hash from "./hash.mjs"; for (const file of process.argv.slice(2)) console.log(await hash(file));',
    ".gitignore": "node_modules",
  });
  const names = globSync("**/*.jpg", { cwd: join(DATA, "corpus") })
    .sort()
    .filter((_, at) => at % 6 === 0);
  for (const name of names) cpSync(join(DATA, "corpus", name), join(origin, "photos", name));
  const hashesWith = (version) =>
    sh(`npm install -s --save-exact sharp@${version} sharp-phash@2.2.0; node print.mjs photos/*/*.jpg`, origin);
  const before = hashesWith("0.33.5");
  let changed;
  const proposal = propose(origin, () => void (changed = differing(before, hashesWith("0.34.4"))));
  expect(changed).toBeGreaterThan(0);
  expect(await play(through, proposal, { before: "npm ci" })).toMatchObject({ verdict: "fail", changed });
});
