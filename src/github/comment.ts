import { createHash } from "node:crypto";
import { context } from "@actions/github";
import type { Client } from "./client.ts";

/** GitHub refuses a comment of over 65,536 characters; this leaves room for the marker. */
export const MAX_COMMENT_BYTES = 65_000;

/** Posts `body` on the pull request, in place of the comment that an earlier run posted under the same `key`. */
export async function upsertComment(client: Client, pullRequest: number, key: string, body: string): Promise<void> {
  const marker = `<!-- hashproof ${createHash("sha256").update(key).digest("hex").slice(0, 16)} -->`;
  const issue = { ...context.repo, issue_number: pullRequest };
  const comments = await client.paginate(client.rest.issues.listComments, { ...issue, per_page: 100 });
  const marked = comments.filter((comment) => comment.body?.startsWith(marker));
  const login = marked.length > 0 ? await ownLogin(client) : undefined;
  const own = marked.find(({ user }) => (login === undefined ? user?.type === "Bot" : user?.login === login));
  const text = `${marker}\n${body}`;
  if (own) await client.rest.issues.updateComment({ ...context.repo, comment_id: own.id, body: text });
  else await client.rest.issues.createComment({ ...issue, body: text });
}

/** A workflow's or an app's token may not ask who it is; its comments are a bot's. */
async function ownLogin(client: Client): Promise<string | undefined> {
  const answer = await client.rest.users.getAuthenticated().catch(() => undefined);
  return answer?.data.login;
}
