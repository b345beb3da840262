import { getOctokit } from "@actions/github";

export type Client = ReturnType<typeof getOctokit>;

export function connect(token: string): Client {
  return getOctokit(token);
}
