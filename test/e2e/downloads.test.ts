import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { globSync } from "tinyglobby";
import { expect, onTestFinished, test } from "vitest";
import { echoModel } from "../support/onnx.ts";
import { sha256 } from "../support/pixels.ts";
import { folderWith, project, runIn } from "../support/workspace.ts";

const [OLD, NEW] = ["a", "b"].map((digit) => digit.repeat(40));
const MODEL = echoModel([1, 3, 4, 4]);
const SPLIT = echoModel([1, 3, 4, 4], { weights: "model.data" });
const CONFIG = { size: { width: 4, height: 4 }, resample: 3, image_mean: 0.5, image_std: 0.5 };
const ENTRY = { type: "onnx", pooling: "flatten", threshold: 0.999 };
const INPUT = { mean: 0.5, std: 0.5 };
const float = (value) => Buffer.from(Float32Array.of(value).buffer);

/** A route is a body, or a function of the response. */
async function serve(routes) {
  const requests = [];
  const server = createServer((request, response) => {
    if (request.method === "GET") requests.push({ url: request.url, token: request.headers.authorization });
    const route = routes[request.url];
    if (typeof route === "function") route(response);
    else response.writeHead(route ? 200 : 404).end(route);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, requests, origin: `http://127.0.0.1:${server.address().port}` };
}

/** A user with an empty cache and no proxy, on any system. */
function newUser() {
  const home = folderWith();
  const proxies = ["http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY", "no_proxy", "NO_PROXY"];
  const env = {
    HOME: home,
    XDG_CACHE_HOME: home,
    LOCALAPPDATA: home,
    ...Object.fromEntries(proxies.map((name) => [name, undefined])),
  };
  return { env, kept: () => globSync("**/models/*", { cwd: home, onlyFiles: false, expandDirectories: false }) };
}

const runWith = (hashers, env) => runIn(project({ hashers }), ["--jobs", "2"], env);
const fromUrl = (url, digest = sha256(MODEL)) => ({ ...ENTRY, input: INPUT, model: { url, sha256: digest } });

test("a URL is downloaded once, for all workers, hashers and runs, and counts as the same file", async () => {
  const { origin, requests } = await serve({ "/m.onnx": MODEL });
  const { env, kept } = newUser();
  const a = fromUrl(`${origin}/m.onnx`);
  const hashers = { a, b: { ...a, center: true }, local: { ...a, model: join(folderWith({ m: MODEL }), "m") } };
  await runWith(hashers, env);
  const { results } = await runWith(hashers, env);
  expect(requests).toHaveLength(1);
  expect(kept()).toHaveLength(1);
  expect(results.hashers.a.originals).toEqual(results.hashers.local.originals);
  expect(results.hashers.a.size.modelBytes).toBe(MODEL.length);
  expect(results.hashers.a.fingerprint).toBe(results.hashers.local.fingerprint);
});

test.each([
  ["other content", "other", `not the spec's ${sha256(MODEL)}`],
  ["a missing file", undefined, "HTTP status 404"],
  [
    "a broken connection",
    (response) => response.writeHead(200, { "content-length": 999 }).write("x", () => response.destroy()),
    "cannot download",
  ],
])("%s is an error that keeps nothing and shows no secret", async (_, route, message) => {
  const { origin } = await serve({ "/m.onnx?key=s3cret": route });
  const { env, kept } = newUser();
  const { status, stderr } = await runWith({ a: fromUrl(`${origin}/m.onnx?key=s3cret`) }, env);
  expect([status, kept()]).toEqual([2, []]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch("s3cret");
});

test("a download goes through the proxy", async () => {
  const target = await serve({ "/m.onnx": MODEL });
  const url = `${target.origin}/m.onnx`;
  const proxy = await serve({ [url]: MODEL });
  proxy.server.on("connect", (request, client) => {
    proxy.requests.push({ url: request.url });
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(client, connect(target.server.address().port, "127.0.0.1"), client, () => {});
  });
  const { results } = await runWith({ a: fromUrl(url) }, { ...newUser().env, http_proxy: proxy.origin });
  expect(results.hashers.a.originals).toHaveLength(4);
  expect(proxy.requests).toHaveLength(1);
});

test("a hub model comes with its weights and preprocessor config, and follows its branch", async () => {
  const storage = await serve({ "/blob": SPLIT });
  let head = OLD;
  const routes = { "/api/models/us/net/revision/main": (response) => response.end(JSON.stringify({ sha: head })) };
  for (const [commit, config] of [
    [OLD, CONFIG],
    [NEW, { ...CONFIG, image_std: 0.25 }],
  ]) {
    const files = `/us/net/resolve/${commit}`;
    routes[`${files}/onnx/model.onnx`] = (response) =>
      response.writeHead(302, { location: `${storage.origin}/blob` }).end();
    routes[`${files}/onnx/model.data`] = float(0);
    routes[`${files}/preprocessor_config.json`] = JSON.stringify(config);
  }
  const hub = await serve(routes);
  const env = { ...newUser().env, HF_ENDPOINT: `${hub.origin}/`, HF_TOKEN: "hf_test" };
  const at = (revision) => ({ ...ENTRY, model: { huggingface: "us/net", revision } });
  const local = { ...ENTRY, input: INPUT, model: join(folderWith({ m: MODEL }), "m") };

  const first = (await runWith({ a: at("main"), local }, env)).results.hashers;
  expect(first.a.originals).toEqual(first.local.originals);
  expect(first.a.size.modelBytes).toBe(SPLIT.length + 4);
  expect(hub.requests.map(({ token }) => token)).toEqual(new Array(4).fill("Bearer hf_test"));
  expect(storage.requests).toEqual([{ url: "/blob", token: undefined }]);

  expect((await runWith({ a: at(OLD) }, env)).results.hashers.a.fingerprint).toBe(first.a.fingerprint);
  expect(hub.requests).toHaveLength(4);

  head = NEW;
  const moved = (await runWith({ a: at("main") }, env)).results.hashers.a;
  expect(moved.fingerprint).not.toBe(first.a.fingerprint);
  expect(moved.originals).not.toEqual(first.a.originals);
  expect((await runWith({ a: at("typo") }, env)).stderr).toMatch("needs HF_TOKEN");
});

const holding = (files, more) => ({ sha: OLD, siblings: files.map((rfilename) => ({ rfilename })), ...more });
const WEIGHTS = ["config.json", "model.safetensors"];

test.each([
  ["of timm", holding(WEIGHTS, { library_name: "timm" }), 404, /has no ONNX file.*'hf_hub:us\/net'.*type: command/s],
  ["of another library", holding(WEIGHTS, { library_name: "keras" }), 404, /has no ONNX file. Export one with the/],
  [
    "that is gated and has no ONNX file",
    holding(WEIGHTS, { library_name: "transformers", gated: "manual" }),
    401,
    /has no ONNX file.*optimum-cli export onnx --model us\/net /s,
  ],
  ["with other ONNX files", holding(["a.onnx", "b/c.onnx"]), 404, /Set `file` to one of "a.onnx", "b\/c.onnx"/],
  ["that is gated", holding(["onnx/model.onnx"], { gated: "auto" }), 403, /"us\/net" is gated.*HF_TOKEN/],
  ["that is missing or private", undefined, 401, /HTTP status 401. Check `huggingface`.*HF_TOKEN/],
])("a repository %s is told apart", async (_, description, refusal, message) => {
  const hub = await serve({
    [`/api/models/us/net/revision/${OLD}`]: JSON.stringify(description),
    [`/us/net/resolve/${OLD}/onnx/model.onnx`]: (response) => response.writeHead(refusal).end(),
  });
  const { env, kept } = newUser();
  const a = { ...ENTRY, model: { huggingface: "us/net", revision: OLD } };
  const { status, stderr } = await runWith({ a }, { ...env, HF_ENDPOINT: hub.origin });
  expect([status, kept()]).toEqual([2, []]);
  expect(stderr).toMatch(message);
  expect(stderr.includes("HF_TOKEN")).toBe(message.source.includes("HF_TOKEN"));
});

const inGit = (algorithm) => createHash(algorithm).update(`blob ${MODEL.length}\0`).update(MODEL).digest("hex");

test.each([sha256(MODEL), inGit("sha1"), inGit("sha256")])(
  "a hub's file is kept only if it has the digest %s that the hub states",
  async (digest) => {
    const blobs = { "/blob": MODEL.subarray(0, -1) };
    const storage = await serve(blobs);
    const hub = await serve({
      [`/us/net/resolve/${OLD}/onnx/m.onnx`]: (response) =>
        response.writeHead(302, { location: `${storage.origin}/blob`, "x-linked-etag": `"${digest}"` }).end(),
    });
    const { env, kept } = newUser();
    const a = { ...ENTRY, input: INPUT, model: { huggingface: "us/net", revision: OLD, file: ".\\onnx\\m.onnx" } };
    const run = () => runWith({ a }, { ...env, HF_ENDPOINT: hub.origin });
    expect([(await run()).stderr, kept()]).toEqual([expect.stringContaining('"onnx/m.onnx" arrived damaged'), []]);
    blobs["/blob"] = MODEL;
    expect((await run()).results.hashers.a.originals).toHaveLength(4);
  },
);

test("an endpoint that is no address is named", async () => {
  const a = { ...ENTRY, model: { huggingface: "us/net", revision: OLD } };
  expect((await runWith({ a }, { ...newUser().env, HF_ENDPOINT: "127.0.0.1" })).stderr).toMatch("HF_ENDPOINT must be");
});
