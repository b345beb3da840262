import { execFileSync, spawn } from "node:child_process";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { folderWith, write } from "./workspace.ts";

const IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];

export const git = (cwd, ...args) =>
  execFileSync("git", [...IDENTITY, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();

/** Writes `files`, commits everything, and returns the commit. The first call makes the repository. */
export function commit(folder, files = {}) {
  write(folder, files);
  git(folder, "init", "--quiet", "--initial-branch=main");
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "-m", "change");
  return git(folder, "rev-parse", "HEAD");
}

/** A checkout with one commit, as actions/checkout makes. */
export function shallowClone(origin, ...options) {
  const folder = folderWith();
  git(folder, "clone", "--quiet", "--depth=1", ...options, pathToFileURL(origin).href, ".");
  return folder;
}

/** A git server for the repository o/r: its URL, and the bare repository. */
export function gitServer() {
  const root = folderWith();
  git(root, "init", "--quiet", "--bare", "--initial-branch=main", "o/r");
  return { url: pathToFileURL(root).href, repository: join(root, "o/r") };
}

/** As `gitServer`, over HTTP on loopback, with git's own backend. `traffic` counts the bytes of the bodies. */
export async function httpGitServer({ partialClones = true, token } = {}) {
  const { url, repository } = gitServer();
  git(repository, "config", "uploadpack.allowFilter", `${partialClones}`);
  const traffic = { fetched: 0, pushed: 0 };
  const server = createServer(async (request, response) => {
    if (token && request.headers.authorization !== `basic ${btoa(`x-access-token:${token}`)}`)
      return response.writeHead(401).end();
    const [path, query = ""] = request.url.split("?");
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: fileURLToPath(url),
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "test",
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      GIT_PROTOCOL: request.headers["git-protocol"],
    };
    const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    const body = await buffer(request);
    backend.stdin.on("error", () => {}).end(body);
    const answer = await buffer(backend.stdout);
    const end = answer.indexOf("\r\n\r\n");
    const lines = answer.toString("utf8", 0, end).split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    if (path.endsWith("receive-pack")) traffic.pushed += body.length;
    else traffic.fetched += answer.length - end - 4;
    response.writeHead(Number.parseInt(Status, 10), headers).end(answer.subarray(end + 4));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { url: `http://127.0.0.1:${server.address().port}`, repository, traffic, close: () => server.close() };
}
