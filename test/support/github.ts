import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { buffer, json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parse } from "yaml";
import { execute, folderWith } from "./workspace.ts";

export const BOT = { login: "github-actions[bot]", type: "Bot" };

export const TOKEN = "secret-token";

/**
 * GitHub's API for the repository o/r, with its limits. `viewer` is whose token it is. Each of `faults` answers the next
 * request whose route matches `on`, `times` times; with `applied` the request takes effect first.
 */
export async function startApi({
  comments = [],
  labels = [],
  pulls = [],
  mergeBases = {},
  faults = [],
  readOnly = false,
  isPrivate = true,
  viewer = BOT,
  prefix = "",
  maxBody = 65_536,
} = {}) {
  const requests = [];
  let lastId = 0;
  const forbidden = [403, { message: "Resource not accessible by integration" }];
  const missing = [404, { message: "Not Found" }];

  async function answer(request, url, route) {
    const paged = (all) => {
      const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
      const page = Number(url.searchParams.get("page") ?? 1);
      url.searchParams.set("page", page + 1);
      const link = page * size < all.length ? { link: `<${url}>; rel="next"` } : {};
      return [200, all.slice((page - 1) * size, page * size), link];
    };
    if (request.headers.authorization !== `token ${TOKEN}`) return [401, { message: "Bad credentials" }];
    if (route === "GET /user") return viewer.type === "Bot" ? forbidden : [200, viewer];
    if (route === "POST /graphql") return [200, { data: { viewer } }];
    if (route === "GET /repos/o/r") return [200, { private: isPrivate, default_branch: "main" }];
    if (route === "GET /repos/o/r/issues/7/comments") return paged(comments);
    if (route === "GET /repos/o/r/issues/7/labels") return paged(labels);
    if (route === "GET /repos/o/r/pulls") {
      const [state, head] = ["state", "head"].map((name) => url.searchParams.get(name));
      const label = (pull) => `${pull.head.repo.full_name.split("/")[0]}:${pull.head.ref}`;
      return paged(pulls.filter((pull) => pull.state === state && (!head || head === label(pull))));
    }
    const [, sha] = /^GET \/repos\/o\/r\/commits\/(\w+)\/pulls$/.exec(route) ?? [];
    if (sha) return paged(pulls.filter((pull) => [pull.merge_commit_sha, pull.head.sha].includes(sha)));
    const mergeBase = mergeBases[decodeURIComponent(route).replace("GET /repos/o/r/compare/", "")];
    if (mergeBase) return [200, { merge_base_commit: { sha: mergeBase } }];
    if (request.method === "GET") return missing;

    if (readOnly) return forbidden;
    const at = comments.findIndex(({ id }) => route === `${request.method} /repos/o/r/issues/comments/${id}`);
    if (at >= 0 && request.method === "DELETE") return [204, void comments.splice(at, 1)];
    if (at < 0 && route !== "POST /repos/o/r/issues/7/comments") return missing;
    const { body } = await json(request);
    if (!body || body.length > maxBody) return [422, { message: "Validation Failed" }];
    if (at >= 0) return [200, Object.assign(comments[at], { body })];
    comments.push({ id: ++lastId, user: viewer, body });
    return [201, comments.at(-1)];
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, api.url);
    const route = `${request.method} ${url.pathname.startsWith(prefix) ? url.pathname.slice(prefix.length) : "?"}`;
    requests.push({ route, at: Date.now() });
    const fault = faults.find(({ on, times = 1 }) => on.test(route) && times > 0);
    if (fault) fault.times = (fault.times ?? 1) - 1;
    if (fault?.hang) return;
    const real = !fault || fault.applied ? await answer(request, url, route) : undefined;
    const [status, body, headers] = fault ? [fault.status, { message: fault.message ?? "Fault" }, fault.headers] : real;
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  const api = { comments, requests, faults, url: (await listen(server)) + prefix };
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
  const given = Object.entries({ ...defaults, token: TOKEN, key: "null", ...inputs });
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
  return {
    ...ran,
    summary: read("summary.md"),
    outputs: Object.fromEntries(outputs),
    commands: commandsIn(ran.stdout),
  };
}

/** The workflow commands that the runner would obey. */
function commandsIn(stdout) {
  const commands = [];
  let stopped;
  for (const line of stdout.split(/\r\n|\r|\n/)) {
    const [, name, properties, message] =
      /^\s*::([\w-]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[([\w-]+)()\](.*)/.exec(line) ?? [];
    if (stopped) stopped = name === stopped ? undefined : stopped;
    else if (name === "stop-commands") stopped = message;
    else if (name && name !== "debug") commands.push({ name, properties, message });
  }
  return commands;
}

const gated = (transform) => ({
  fixtures: "photos",
  hashers: { pdq: { type: "pdq" } },
  tests: [{ transform, expect: { "match-rate": 1 } }],
});
export const PASSING = gated("grayscale");
export const FAILING = gated("flip");
export const MISSPELT = gated("flop");

/** An open pull request into o/r, as the API lists it. */
export const pull = (number, ref, sha, { from = "o/r", ...rest } = {}) => ({
  number,
  state: "open",
  labels: [],
  head: { ref, sha, repo: { full_name: from } },
  ...rest,
});

/** The options of `runAction` for another event than a pull request. */
export const event = (name, payload, env = {}) => ({ event: payload, env: { GITHUB_EVENT_NAME: name, ...env } });
