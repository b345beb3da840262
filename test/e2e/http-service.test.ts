// examples/http-service, against its stand-in and against services that misbehave.
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { commit, git } from "../support/git.ts";
import { startStandIn } from "../support/http-service.ts";
import { kindsOf } from "../support/made-up-run.ts";
import { textOf } from "../support/pages.ts";
import { folderWith, project, runIn, write } from "../support/workspace.ts";

function example() {
  const folder = project();
  cpSync("examples/http-service", folder, { recursive: true });
  return folder;
}

/** `answer` gets each response, and the number of the request from 1. */
async function serve(answer) {
  const tokens = [];
  const server = createServer((request, response) => answer(response, tokens.push(request.headers.authorization)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { tokens, env: { HASH_SERVICE_URL: `http://127.0.0.1:${server.address().port}/?key=s3cret` } };
}

test("the same release passes from another address, and a new one fails though no file changed", async () => {
  const folder = example();
  const HASHPROOF_CACHE = folderWith();
  const runWith = (HASH_SERVICE_URL, ...args) => runIn(folder, args, { HASH_SERVICE_URL, HASHPROOF_CACHE });
  const [first, restarted, upgraded] = await Promise.all(["1", "1", "2"].map(startStandIn));
  expect((await runWith(first, "--update")).status).toBe(0);
  commit(folder);

  expect((await runWith(restarted)).status).toBe(0);
  const { status, results } = await runWith(upgraded);
  expect([status, kindsOf(results)]).toEqual([1, expect.arrayContaining(["compatibility", "snapshot"])]);

  // Recording the new answers on a branch does not hide the change from its pull request.
  git(folder, "checkout", "--quiet", "-b", "upgrade");
  await runWith(upgraded, "--update");
  commit(folder);
  expect(kindsOf((await runWith(upgraded, "--against", "main")).results)).toContain("compatibility");
});

test.each([
  ["refuses the token", (response) => response.writeHead(401).end(), 1, "answered with HTTP status 401."],
  ["stays overloaded", (response) => response.writeHead(503).end(), 2, "HTTP status 503 (attempt 2 of 2)"],
  ["hangs", () => {}, 2, "did not answer within 1 s"],
  ["drops the connection", (response) => response.destroy(), 2, "cannot be reached"],
  ["sends a login page", (response) => response.end("<html>"), 1, 'not JSON with a "hash"'],
])("a service that %s ends the run, and no snapshot is written", async (_, answer, requests, message) => {
  const folder = example();
  const spec = textOf("examples/http-service/hashproof.yml");
  write(folder, { "hashproof.yml": spec.replace("seconds: 20, attempts: 3", "seconds: 1, attempts: 2") });
  const { tokens, env } = await serve(answer);
  const { status, stderr } = await runIn(folder, ["--update", "--jobs", "1"], { ...env, HASH_SERVICE_TOKEN: "s3cret" });
  expect([status, existsSync(join(folder, "hashproof.lock"))]).toEqual([2, false]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch("s3cret");
  expect(tokens).toEqual(Array(requests).fill("Bearer s3cret"));
});

test("a service that is overloaded once is asked again", async () => {
  const address = await startStandIn("1");
  const { env } = await serve(async (response, number) => {
    if (number === 1) return response.writeHead(503).end();
    const answer = await fetch(address, { method: "POST", body: response.req, duplex: "half" });
    response.end(await answer.text());
  });
  expect((await runIn(example(), ["--update"], env)).status).toBe(0);
});
