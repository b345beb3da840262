// Every code block of every page is one test. A block for which there is no way here fails.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportRecipe } from "../../src/hashers/onnx/export-commands.ts";
import { commit } from "../support/git.ts";
import { startStandIn } from "../support/http-service.ts";
import { appleFiles } from "../support/neuralhash.ts";
import { blocksOf, PAGES } from "../support/pages.ts";
import { folderWith, readJson } from "../support/workspace.ts";
import * as ci from "./docs/ci.ts";
import * as extensions from "./docs/extensions.ts";
import { clone, repository, shell } from "./docs/reader.ts";
import * as shown from "./docs/shown.ts";
import * as specs from "./docs/specs.ts";

const blocks = PAGES.flatMap((page) => blocksOf(page));
const block = (id) => blocks.find((each) => each.id === id).text;

/** What a block needs no entry below for. */
const BY_LANGUAGE = {
  yaml: ["runs", specs.specRuns],
  sh: ["runs", (script) => shell(script, repository())],
};

function withoutSpec() {
  const folder = repository();
  rmSync(join(folder, "hashproof.yml"));
  commit(folder);
  return folder;
}

/** A spec and the file that it names, each of which is a block. */
const together = (spec, name, file, files = {}) => ({
  [spec]: [`runs with ${name}`, (text) => specs.specRuns(text, { ...files, [name]: block(file) })],
  [file]: [`runs as ${name}`, (text) => specs.specRuns(block(spec), { ...files, [name]: text })],
});

const exportsAsTheErrorSays = (repository, library) => [
  "is what the error gives, which scripts/check-exports.ts runs, since PyTorch is too large to install here",
  (script) => expect(script.trim().split("\n")).toEqual(exportRecipe(repository, library).commands),
];

const inClone = (script) => shell(script, clone());

/** By id: what the test shows, with any stand-in and its reason, and the test, unless it is skipped. */
const BY_ID = {
  "README.md sh 1": ["runs in a clone, but for npm's commands, which .ci/run runs", inClone],
  "README.md sh 2": [
    "runs without a spec, but for the install, which install.test.ts does from a local git URL",
    (script) => shell(script, withoutSpec()),
  ],
  "README.md yaml 1": ["passes", (text) => shell("hashproof run", repository({}, { "hashproof.yml": text }))],
  "README.md yaml 2": ["comments, on a mock of the API since github.com is out of reach", ci.workflowComments],
  "docs/databases.md yaml 1": [
    "runs with the example's list",
    (text) => specs.specRuns(text, { "known.csv": readFileSync("examples/hash-list/reported.csv") }),
  ],
  "docs/datasets.md yaml 1": ["runs on the example's images", (text) => specs.datasetsRun(text)],
  "docs/datasets.md csv 1": [
    "runs as the ground truth",
    (csv) => specs.datasetsRun(block("docs/datasets.md yaml 1"), csv),
  ],
  "docs/development.md ts 1": ["is all that a new metric needs", extensions.metricWorks],
  "docs/development.md ts 2": ["is all that a new kind of check needs", extensions.checkWorks],
  "docs/development.md ts 3": ["is all that a new renderer needs", extensions.rendererWorks],
  "docs/false-matches.md csv 1": ["runs as a file of pairs", specs.pairsRun],
  "docs/init.md sh 1": ["writes a spec that passes", (script) => shell(`${script}hashproof run`, withoutSpec())],
  "docs/library.md ts 1": ["type-checks and runs", specs.programRuns],
  ...Object.fromEntries(
    ["yaml 2", "js 1", "js 2"].map((id) => [
      `docs/matching.md ${id}`,
      [
        "runs with the other two",
        () =>
          specs.specRuns(block("docs/matching.md yaml 2"), {
            "hash.mjs": block("docs/matching.md js 1"),
            "similarity.mjs": block("docs/matching.md js 2"),
          }),
      ],
    ]),
  ),
  "docs/neuralhash-study.md sh 1": [
    "gives the page's tables, but for DINOv2's column: its export needs PyTorch, so the MobileNet stands in",
    shown.tablesAreTheStudys,
  ],
  "docs/neuralhash.md sh 1": [
    "runs on a folder of stand-ins, since Apple's files are only on a Mac",
    (script) => shell(script.replace("import neuralhash", `$& "${folderWith(appleFiles())}"`), repository()),
  ],
  "docs/neuralhash.md yaml 1": ["runs with a stand-in, since Apple's files are only on a Mac", specs.neuralHashRuns],
  "docs/onnx.md yaml 2": ["runs with a stand-in, since DINOv2 is too large to commit", specs.transformerRuns],
  "docs/onnx.md sh 1": exportsAsTheErrorSays("timm/resnet18.a1_in1k", "timm"),
  "docs/onnx.md sh 2": exportsAsTheErrorSays("facebook/dinov2-small", "transformers"),
  "docs/onnx.md python 1": ["is hashproof's matrix", specs.matrixIs],
  "docs/other-ci.md sh 1": [
    "finds a change from a shallow clone",
    (script) => {
      const { folder, base } = ci.proposal();
      return ci.findsTheChange(script, folder, { BASE_COMMIT: base });
    },
  ],
  "docs/other-ci.md yaml 1": [
    "finds a change, in a shell with GitLab's variables for want of GitLab",
    ci.gitLabJobRuns,
  ],
  "docs/own-code.md yaml 1": ["runs in the Python example", ci.setupRuns],
  "docs/own-code.md sh 1": ["finds a change since a release that has no spec", ci.releaseIsCompared],
  "docs/snapshots.md sh 1": ["runs", (script) => shell(script, repository({ snapshot: "hashproof.lock" }))],
  ...together("docs/own-hashers.md yaml 1", "hash.py", "docs/own-hashers.md python 1", {
    "uv.lock": "",
  }),
  ...together("docs/own-hashers.md yaml 2", "hash.mjs", "docs/own-hashers.md js 1", {
    "package-lock.json": "",
  }),
  "docs/report.md sh 1": [
    "runs after an earlier run",
    (script) =>
      shell(
        `hashproof run\nhashproof history --record hashproof-results/results.json\ncp -r hashproof-results old\n${script}`,
        repository(),
      ),
  ],
  "docs/shards.md sh 1": [
    "runs, with the other shards that its comment names",
    (script) =>
      shell(script.replace(/^(.*)1\/3(.*)shards\/1.*$/m, "for i in 1 2 3; do $1$i/3$2shards/$i; done"), repository()),
  ],
  "docs/spec.md text 1": ["is what those mistakes give", specs.errorsAre],
  ...together("docs/transforms.md yaml 1", "edit.mjs", "docs/transforms.md js 1"),
  "examples/datasets/README.md sh 1": ["runs in a clone", inClone],
  "examples/go-library/README.md sh 1": [
    "finds a change, where Go is installed",
    spawnSync("go", ["version"]).status === 0 ? ci.goLibraryRuns : undefined,
  ],
  "examples/external-model/README.md sh 1": ["finds a change, with a folder as the store", ci.externalModelRuns],
  "examples/hash-list/README.md sh 1": [
    "passes with one hit",
    async (script) => expect((await inClone(script)).stdout).toMatch(/"reported".*: 1 of 30 images hit/),
  ],
  "examples/http-service/README.md sh 1": [
    "passes with the stand-in",
    async (script) =>
      shell(script, ci.exampleRepository("http-service"), { variables: { HASH_SERVICE_URL: await startStandIn("1") } }),
  ],
  "examples/node-library/README.md sh 1": ["finds a change", ci.nodeLibraryRuns],
  "examples/python-library/README.md sh 1": ["finds a change", ci.pythonLibraryRuns],
  "examples/deployed/README.md sh 1": ["gives the page's table", shown.tableIsTheDeployedSystems],
  "examples/model-upgrade/README.md sh 1": ["gives the README's comment", shown.commentIsTheReadmes],
  "examples/neuralhash-study/README.md sh 1": ["runs in a clone", inClone],
  "test/golden/README.md sh 1": [
    "gives the committed hashes",
    async (script) => {
      const [folder, file] = [clone(), "test/golden/hashes.json"];
      rmSync(join(folder, file));
      await shell(script, folder);
      expect(readJson(folder, file).photos).toEqual(readJson(file).photos);
    },
  ],
};

const NO_WAY = ["has no test", () => expect.unreachable("Add this block's id to BY_ID, with a test that runs it.")];

for (const { id, language, text } of blocks) {
  const [claim, check] = BY_ID[id] ?? BY_LANGUAGE[language] ?? NO_WAY;
  test.runIf(check)(`${id} ${claim}`, () => check(text));
}

test("every entry is for a block that exists", () => {
  expect(blocks.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(BY_ID)));
});
