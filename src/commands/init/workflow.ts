import { join, posix } from "node:path";
import { stringify } from "yaml";
import { DEFAULT_OUT } from "../../support/defaults.ts";
import { HashproofError } from "../../support/errors.ts";
import { quote } from "../../support/text.ts";
import type { Repository } from "./repository.ts";

/** A step's `uses`: `owner/repo@ref` (Gitea also accepts a URL there), or a folder of the checkout. */
const USES = /^(\S+\/\S+@\S+|\.\/.*)$/;

const scalar = (text: string) => stringify(text, { lineWidth: 0, blockQuote: false }).trim();

export function checkAction(action: string): void {
  if (!USES.test(action))
    throw new HashproofError(
      `A workflow cannot use ${quote(action)}. Write it as your-org/hashproof@v1, or as ./folder.`,
    );
}

export function workflowFile({ root, prefix }: Repository): string {
  const name = prefix ? `hashproof-${prefix.replace(/[^\w.-]+/g, "-")}` : "hashproof";
  return join(root, ".github/workflows", `${name}.yml`);
}

export function workflowText(action: string, { prefix: folder, lfs }: Repository): string {
  const lines = [
    `name: ${scalar(`hashproof ${folder}`.trim())}`,
    "",
    "on: pull_request",
    "",
    "permissions:",
    "  contents: read",
    "",
    "jobs:",
    "  hashproof:",
    "    runs-on: ubuntu-latest",
    "    permissions:",
    "      contents: read",
    "      pull-requests: write # for the comment",
    "    steps:",
    "      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",
    "        with:",
    "          persist-credentials: false",
    ...(lfs ? ["          lfs: true"] : []),
    `      - uses: ${scalar(action)}`,
    ...(folder ? ["        with:", `          working-directory: ${scalar(folder)}`] : []),
    "      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1",
    `        if: \${{ !cancelled() }}`,
    "        with:",
    "          name: hashproof-report",
    `          path: ${scalar(posix.join(folder, DEFAULT_OUT, "report.html"))}`,
    "          overwrite: true",
  ];
  return `${lines.join("\n")}\n`;
}
