import { context } from "@actions/github";
import retry from "p-retry";
import { sha256Of } from "../support/digest.ts";
import { type ApiError, type Client, isForbidden } from "./client.ts";
import type { Origin } from "./pulls.ts";

/** GitHub refuses a comment of over 65,536 characters; this leaves room for the marker. */
const MAX_COMMENT_BYTES = 65_000;
const WORKFLOW_BOT = "github-actions[bot]";

export interface Comment {
  /** A comment replaces an earlier one with the same key. */
  key: string;
  render(maxBytes: number): string;
  /** If false, an earlier comment is updated but no new one is posted. */
  create: boolean;
  origin: Origin;
}

interface Posted {
  id: number;
  body?: string;
  user: { login: string; type?: string } | null;
}

export async function upsertComment(client: Client, pullRequest: number, comment: Comment): Promise<void> {
  const { key, render, create, origin } = comment;
  const marker = `<!-- hashproof ${sha256Of(key).slice(0, 16)} -->`;
  const issue = { ...context.repo, issue_number: pullRequest };
  let maxBytes = MAX_COMMENT_BYTES;
  const attempt = async () => {
    const comments = await client.paginate(client.rest.issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter(({ body }) => body?.startsWith(marker));
    const own = await ownComments(client, marked);
    const newer = own.find((posted) => outranks(originOf(posted), origin));
    const kept = newer ?? own[0];
    const body = `${marker}\n<!-- run ${origin.run} ${origin.commit} ${origin.ofPull ? "pull" : "push"} -->\n${render(maxBytes)}`;
    if (kept && !newer) await client.rest.issues.updateComment({ ...context.repo, comment_id: kept.id, body });
    // A request that fails may still have made the comment, so it is never simply sent again.
    if (!kept && create) await client.rest.issues.createComment({ ...issue, body, request: { retries: 0 } });
    // Two runs that started together can each have made one.
    for (const { id } of own.filter((posted) => posted !== kept))
      await client.rest.issues.deleteComment({ ...context.repo, comment_id: id });
  };
  await retry(attempt, {
    retries: 2,
    shouldRetry({ error }) {
      const { status = 0, request } = error as ApiError & { request?: { method: string } };
      if (status === 422) maxBytes = Math.floor(maxBytes / 4);
      const wasDeletedMeanwhile = request?.method === "PATCH" && status === 404;
      return status === 422 || wasDeletedMeanwhile || (request?.method === "POST" && status >= 500);
    },
  });
}

function originOf({ body = "" }: Posted): Origin | undefined {
  const [, run, commit = "", kind] = /^.*\n<!-- run (\d+) (\w*) (pull|push) -->/.exec(body) ?? [];
  return run === undefined ? undefined : { run: Number(run), commit, ofPull: kind === "pull" };
}

/** A slow or repeated run of an older commit, or a push's run beside the pull request's, must not hide a verdict. */
function outranks(posted: Origin | undefined, ours: Origin): boolean {
  if (!posted) return false;
  return posted.commit === ours.commit ? posted.ofPull && !ours.ofPull : posted.run > ours.run;
}

/** The marked comments that this token's user wrote. Anyone can copy a marker into a comment. */
async function ownComments(client: Client, marked: Posted[]): Promise<Posted[]> {
  if (marked.length === 0) return [];
  const by = (login: string) => marked.filter(({ user }) => user?.login === login);
  // A workflow's or an app's token may not ask who it is. Any other failure is thrown, as the author is then unknown.
  const person = await client.rest.users
    .getAuthenticated()
    .catch((error: ApiError) => (isForbidden(error) || error.status === 404 ? undefined : Promise.reject(error)));
  if (person) return by(person.data.login);
  if (!marked.some(({ user }) => user?.type === "Bot" && user.login !== WORKFLOW_BOT)) return by(WORKFLOW_BOT);
  const app = await client.graphql<{ viewer: { login: string } }>("{ viewer { login } }").then(
    ({ viewer }) => viewer.login.replace(/(\[bot\])?$/, "[bot]"),
    () => WORKFLOW_BOT,
  );
  return by(app);
}
