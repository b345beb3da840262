// The Action on a pull request. It reads labels and updates its comment on a loopback API, so the time of a real network
// is not in its figures.
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { bundled, temporary, timed } from "./timing.ts";

let comments: object[] = [];
const api = createServer(async (request, response) => {
  if (request.method !== "GET")
    comments = [{ id: 1, user: { login: "github-actions[bot]", type: "Bot" }, ...((await json(request)) as object) }];
  response.writeHead(request.url === "/user" ? 403 : 200, { "content-type": "application/json" });
  response.end(JSON.stringify(request.url?.includes("/comments?") ? comments : []));
});
await new Promise<void>((listening) => api.listen(0, "127.0.0.1", listening).unref());

const folder = temporary();

const event = { repository: { private: true }, pull_request: { number: 1 } };
writeFileSync(join(folder, "event.json"), JSON.stringify(event));

/** With an empty hash cache. The first call for a kind of hasher installs its native packages. */
export async function timedAction(spec: string): Promise<number> {
  const before = comments;
  writeFileSync(join(folder, "output"), "");
  const { seconds } = await timed(process.execPath, [bundled("action.js")], {
    INPUT_SPEC: spec,
    INPUT_OUT: join(folder, "out"),
    INPUT_BASELINE: "none",
    INPUT_TOKEN: "a-token",
    GITHUB_API_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
    GITHUB_REPOSITORY: "o/r",
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: join(folder, "event.json"),
    GITHUB_STEP_SUMMARY: join(folder, "output"),
    GITHUB_OUTPUT: join(folder, "output"),
    HASHPROOF_NATIVE: join(folder, "native"),
    HASHPROOF_CACHE: temporary(),
  });
  if (comments === before) throw new Error("The Action did not comment.");
  return seconds;
}
