import type { Renderer } from "./define.ts";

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
