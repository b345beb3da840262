import { posix } from "node:path";
import { stringify } from "yaml";
import { DEFAULT_OUT } from "../../defaults.ts";

export interface WorkflowPlan {
  /** What `uses` names. */
  action: string;
  /** The spec's folder from the repository's root; empty for the root. */
  folder: string;
  lfs: boolean;
}

const scalar = (text: string) => stringify(text, { lineWidth: 0, blockQuote: false }).trim();

export function workflowText({ action, folder, lfs }: WorkflowPlan): string {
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
    "        if: always()",
    "        with:",
    "          name: hashproof-report",
    `          path: ${scalar(posix.join(folder, DEFAULT_OUT, "report.html"))}`,
    "          overwrite: true",
  ];
  return `${lines.join("\n")}\n`;
}
