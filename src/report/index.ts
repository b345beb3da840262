import type { Results } from "../results/results.ts";
import type { HtmlOptions, RunHtmlOptions } from "./html/index.ts";

/** Each renderer takes those that concern it. */
export type RenderOptions = HtmlOptions & RunHtmlOptions & { colour?: boolean };

export interface Renderer {
  /** The file that a run writes it to, if any. */
  file?: string;
  /** Loads its code only when called, so that the CLI can list the formats without waiting for them all. */
  render(results: Results, options: RenderOptions): Promise<string>;
}

/** By the name that `hashproof report --format` takes. */
export const renderers: Record<string, Renderer> = {
  html: { file: "report.html", render: async (...args) => (await import("./html/index.ts")).renderHtml(...args) },
  markdown: {
    file: "summary.md",
    render: async (results) => (await import("./markdown/index.ts")).renderMarkdown(results),
  },
  junit: { file: "junit.xml", render: async (results) => (await import("./junit/index.ts")).renderJUnit(results) },
  terminal: {
    render: async (results, { colour }) => (await import("./terminal/index.ts")).renderTerminal(results, colour),
  },
};
