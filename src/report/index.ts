import type { Results } from "../results/results.ts";
import type { HtmlOptions, RunHtmlOptions } from "./html/index.ts";

/** The options of all renderers. Each renderer reads only its own. */
export type RenderOptions = HtmlOptions & RunHtmlOptions & { colour?: boolean };

interface Renderer {
  /** The file to which a run writes this report, if any. */
  file?: string;
  /** Imports the renderer on first use, so that the CLI can list the formats without loading them all. */
  render(results: Results, options: RenderOptions): Promise<string>;
}

/** The renderers, by the name that `hashproof report --format` takes. */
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
