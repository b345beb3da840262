import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { buffer, json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parse } from "yaml";
import { execute, folderWith } from "./workspace.ts";

export const BOT = { login: "github-actions[bot]", type: "Bot" };

/** GitHub's comment API for pull request 7 of o/r, with its limits. */
export async function startApi({ comments = [], labels = [], pulls = [], readOnly = false } = {}) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, api.url);
    const send = (status, body, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    const route = `${request.method} ${url.pathname}`;
    if (request.headers.authorization !== "token secret-token") return send(401, { message: "Bad credentials" });
    if (route === "GET /repos/o/r/issues/7/comments") {
      const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
      const page = Number(url.searchParams.get("page") ?? 1);
      url.searchParams.set("page", page + 1);
      return send(
        200,
        comments.slice((page - 1) * size, page * size),
        page * size < comments.length ? { link: `<${url}>; rel="next"` } : {},
      );
    }
    if (route === "GET /repos/o/r/issues/7/labels") return send(200, labels);
    const [, sha] = /^GET \/repos\/o\/r\/commits\/(\w+)\/pulls$/.exec(route) ?? [];
    if (sha)
      return send(
        200,
        pulls.filter((pull) => [pull.merge_commit_sha, pull.head.sha].includes(sha)),
      );
    if (route === "GET /user" || readOnly) return send(403, { message: "Resource not accessible by integration" });
    const { body } = await json(request);
    if (body.length > 65_536) return send(422, { message: "Body is too long" });
    if (route === "POST /repos/o/r/issues/7/comments") {
      comments.push({ id: comments.length + 1, user: BOT, body });
      return send(201, comments.at(-1));
    }
    const comment = comments.find(({ id }) => route === `PATCH /repos/o/r/issues/comments/${id}`);
    return comment ? send(200, Object.assign(comment, { body })) : send(404, { message: "Not Found" });
  });
  const api = { comments, url: await listen(server) };
  return api;
}

async function listen(server) {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The Actions cache service, as Enterprise Server speaks it. */
export async function startCacheService() {
  const entries = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    const id = Number(pathname.split("/").at(-1));
    if (pathname.startsWith("/archives/")) return response.end(entries[id - 1].archive);
    if (request.method === "GET") {
      const found = entries.findLastIndex(
        ({ key, version }) =>
          version === searchParams.get("version") &&
          searchParams
            .get("keys")
            .split(",")
            .some((prefix) => key.startsWith(prefix)),
      );
      return found < 0
        ? response.writeHead(204).end()
        : response.end(
            JSON.stringify({ cacheKey: entries[found].key, archiveLocation: `${url}archives/${found + 1}` }),
          );
    }
    if (!id) return response.end(JSON.stringify({ cacheId: entries.push(await json(request)) }));
    if (request.method === "PATCH") entries[id - 1].archive = await buffer(request);
    response.writeHead(204).end();
  });
  const url = `${await listen(server)}/`;
  return { entries, url };
}

const action = parse(readFileSync("action.yml", "utf8"));
const toolCache = folderWith();

/** Starts the Action as the runner does: inputs with their defaults, the event and the command files in the environment. */
export async function runAction(
  workspace,
  api,
  { inputs = {}, event = { pull_request: { number: 7 } }, env = {} } = {},
) {
  const temp = folderWith({ "event.json": event, "summary.md": "", output: "" });
  const defaults = Object.fromEntries(
    Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? ""]),
  );
  const given = Object.entries({ ...defaults, token: "secret-token", ...inputs });
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GITHUB|ACTIONS|RUNNER|INPUT)_/.test(name));
  const ran = await execute(process.execPath, [resolve(action.runs.main.replace("dist", "build"))], {
    cwd: workspace,
    env: {
      ...Object.fromEntries(inherited),
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_ACTIONS: "true",
      GITHUB_API_URL: api.url,
      GITHUB_REPOSITORY: "o/r",
      GITHUB_WORKFLOW: "CI",
      GITHUB_JOB: "hashes",
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: "pull_request",
      GITHUB_EVENT_PATH: join(temp, "event.json"),
      GITHUB_STEP_SUMMARY: join(temp, "summary.md"),
      GITHUB_OUTPUT: join(temp, "output"),
      XDG_CACHE_HOME: temp,
      RUNNER_TEMP: temp,
      RUNNER_TOOL_CACHE: toolCache,
      ...env,
    },
  });
  const read = (name) => (existsSync(join(temp, name)) ? readFileSync(join(temp, name), "utf8") : "");
  const outputs = [...read("output").matchAll(/^(.+)<<(\S+)\r?\n([\s\S]*?)\r?\n\2/gm)].map(([, name, , value]) => [
    name,
    value,
  ]);
  return { ...ran, summary: read("summary.md"), outputs: Object.fromEntries(outputs) };
}
