import { sortBy, uniqBy } from "es-toolkit";
import * as YAML from "yaml";
import { HashproofError, messageOf } from "../support/errors.ts";
import { joinMessages, type Message, mapText, message, textOf } from "../support/message.ts";
import { oneLine } from "../support/text.ts";

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
}

type Reported = Omit<Problem, "message"> & { parts: Message };

/** Every mistake found in a spec, in the order of the file. */
export class SpecError extends HashproofError {
  readonly problems: Problem[];

  constructor(reported: Reported[]) {
    const lineOf = ({ file, line, column, parts }: Reported) =>
      mapText(message`${file}:${line}:${column}: ${parts}`, oneLine);
    const unique = uniqBy(sortBy(reported, ["line", "column"]), (each) => textOf(lineOf(each)));
    super(joinMessages(unique.map(lineOf), "\n"));
    this.problems = unique.map(({ parts, ...place }) => ({ ...place, message: textOf(parts) }));
  }
}

/** A parsed YAML text: its value, the position of each part, and the mistakes reported so far. */
export interface Source {
  value: unknown;
  /** Whether the files that hashers and transforms name must exist. False if a `setup` may still create them. */
  checksFiles: boolean;
  /** The line of the key at `path`, or of its nearest ancestor that exists. */
  lineOf(path: Path): number;
  /** A scalar as it was typed, so that version 1.10 is not 1.1. */
  typedAt(path: Path): string | undefined;
  report(path: Path, mistake: string | Message, part?: "key" | "value"): void;
  /** Reports a mistake and returns an empty list, so that a reader can stop with `return source.refuse(…)`. */
  refuse(path: Path, mistake: string | Message, part?: "key" | "value"): [];
  throwIfReported(): void;
}

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const MAX_ALIASES = 10_000;

const SYNTAX_HINTS: Partial<Record<YAML.YAMLError["code"], string>> = {
  DUPLICATE_KEY: "Remove or rename one of the two.",
  TAB_AS_INDENT: "Indent with spaces.",
  TAG_RESOLVE_FAILED: 'Put text that starts with "!" in quotes.',
  BAD_DQ_ESCAPE: "Write paths with forward slashes, or in single quotes.",
  MULTIPLE_DOCS: 'Remove the "---" line.',
};

/** Text copied from a web page has no-break spaces where YAML wants spaces, and some editors end lines with CR alone. */
function normalizeWhitespace(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n").replace(/(?<=^|[:,{[-])[ \u00a0]+/gm, (spaces) => " ".repeat(spaces.length));
}

export function parseSource(text: string, file: string): Source {
  const lines = new YAML.LineCounter();
  const options = { lineCounter: lines, merge: true, prettyErrors: false, stringKeys: true };
  const document = YAML.parseDocument(normalizeWhitespace(text), options);
  const problems: Reported[] = [];
  const reportAt = (offset: number, mistake: string | Message) => {
    const { line, col } = lines.linePos(offset);
    problems.push({ file, line: Math.max(1, line), column: Math.max(1, col), parts: message`${mistake}` });
  };
  const throwIfReported = () => {
    if (problems.length > 0) throw new SpecError(problems);
  };

  // Only the first syntax error is reported, since it causes most of the later ones.
  const [syntax] = [...document.errors, ...document.warnings].sort((a, b) => a.pos[0] - b.pos[0]);
  if (syntax) {
    const fenced = /^```/m.test(text) ? "Remove the lines that start with ```." : undefined;
    const hint = fenced ?? SYNTAX_HINTS[syntax.code] ?? "Check the indentation, brackets and quotes here.";
    reportAt(syntax.pos[0], `not valid YAML: ${syntax.message.split(/[;\n]/)[0]}. ${hint}`);
  }
  YAML.visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document))
        reportAt(alias.range![0], 'no such anchor. Put text that starts with "*" in quotes.');
    },
  });
  throwIfReported();

  let value: unknown;
  try {
    // The JSON round trip gives each use of an alias its own copy, and fails on an alias that contains itself.
    value = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MAX_ALIASES }) ?? null));
  } catch (error) {
    reportAt(0, `its aliases cannot be expanded (${messageOf(error).split("\n")[0]}). Write the values out.`);
  }
  throwIfReported();

  const refuse: Source["refuse"] = (path, mistake, part = "value") => {
    reportAt(offsetOf(document, path, part), mistake);
    return [];
  };
  return {
    value,
    checksFiles: true,
    lineOf: (path) => lines.linePos(offsetOf(document, path, "key")).line,
    typedAt(path) {
      const { node, found } = descend(document, path);
      return found && YAML.isScalar(node) ? node.source : undefined;
    },
    report: refuse,
    refuse,
    throwIfReported,
  };
}

function offsetOf(document: YAML.Document, path: Path, part: "key" | "value"): number {
  const { key, node, found } = descend(document, path);
  const empty = !YAML.isNode(node) || node.range![0] === node.range![1];
  const target = part === "key" || !found || empty ? (key ?? node) : node;
  return YAML.isNode(target) ? target.range![0] : 0;
}

interface Place {
  key?: unknown;
  node: unknown;
  found: boolean;
}

/** Follows a path through aliases and merges, as far as it exists. */
function descend(document: YAML.Document, path: Path): Place {
  const follow = (node: unknown) => (YAML.isAlias(node) ? node.resolve(document) : node);
  const child = (node: unknown, step: string | number): Place | undefined => {
    if (YAML.isSeq(node))
      return Number(step) in node.items ? { node: follow(node.items[Number(step)]), found: true } : undefined;
    if (!YAML.isMap(node)) return undefined;
    const pair = node.items.find(({ key }) => YAML.isScalar(key) && key.source === String(step));
    if (pair) return { key: pair.key, node: follow(pair.value), found: true };
    const merged = follow(node.items.find(({ key }) => YAML.isScalar(key) && key.source === "<<")?.value);
    return (YAML.isSeq(merged) ? merged.items : [merged]).map((map) => child(follow(map), step)).find(Boolean);
  };
  let place: Place = { node: document.contents, found: true };
  for (const step of path) {
    const next = child(place.node, step);
    if (!next) return { ...place, found: false };
    place = next;
  }
  return place;
}
