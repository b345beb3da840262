import { sortBy, uniqBy } from "es-toolkit";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import { HashproofError, messageOf } from "../support/errors.ts";
import type { Message } from "../support/message.ts";
import { joinMessages, mapText, message, textOf } from "../support/message.ts";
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

/** A YAML text's value, where each part of it stands, and the mistakes found in it so far. */
export interface Source {
  value: unknown;
  /** False while the files that hashers and transforms name may be yet to be made by a `setup`. */
  checksFiles: boolean;
  /** The line of the key that holds a value, or of the nearest one above it that exists. */
  lineOf(path: Path): number;
  /** A scalar as it was typed, so that version 1.10 is not 1.1. */
  typedAt(path: Path): string | undefined;
  report(path: Path, mistake: string | Message, part?: "key" | "value"): void;
  throwIfReported(): void;
}

const SYNTAX_HINTS: Partial<Record<YAMLError["code"], string>> = {
  DUPLICATE_KEY: "Remove or rename one of the two.",
  TAB_AS_INDENT: "Indent with spaces.",
  TAG_RESOLVE_FAILED: 'Put text that starts with "!" in quotes.',
  BAD_DQ_ESCAPE: "Write paths with forward slashes, or in single quotes.",
  MULTIPLE_DOCS: 'Remove the "---" line.',
};

/** Text copied from a web page has no-break spaces where YAML wants spaces, and some editors end lines with CR alone. */
function asTyped(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n").replace(/(?<=^|[:,{[-])[ \u00a0]+/gm, (spaces) => " ".repeat(spaces.length));
}

export function parseSource(text: string, file: string): Source {
  const lines = new LineCounter();
  const document = parseDocument(asTyped(text), {
    lineCounter: lines,
    merge: true,
    prettyErrors: false,
    stringKeys: true,
  });
  const problems: Reported[] = [];
  const reportAt = (offset: number, mistake: string | Message) => {
    const { line, col } = lines.linePos(offset);
    problems.push({ file, line: Math.max(1, line), column: Math.max(1, col), parts: message`${mistake}` });
  };
  const throwIfReported = () => {
    if (problems.length > 0) throw new SpecError(problems);
  };

  // What follows a first syntax error is mostly its echo.
  const [syntax] = [...document.errors, ...document.warnings].sort((a, b) => a.pos[0] - b.pos[0]);
  if (syntax) {
    const fenced = /^```/m.test(text) ? "Remove the lines that start with ```." : undefined;
    const hint = fenced ?? SYNTAX_HINTS[syntax.code] ?? "Check the indentation, brackets and quotes here.";
    reportAt(syntax.pos[0], `not valid YAML: ${syntax.message.split(/[;\n]/)[0]}. ${hint}`);
  }
  visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document))
        reportAt(alias.range![0], 'no such anchor. Put text that starts with "*" in quotes.');
    },
  });
  throwIfReported();

  let value: unknown;
  try {
    // Through JSON, so that each use of an alias is its own copy and one that contains itself is refused.
    value = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MAX_ALIASES }) ?? null));
  } catch (error) {
    reportAt(0, `its aliases cannot be expanded (${messageOf(error).split("\n")[0]}). Write the values out.`);
  }
  throwIfReported();

  return {
    value,
    checksFiles: true,
    lineOf: (path) => lines.linePos(offsetOf(document, path, "key")).line,
    typedAt(path) {
      const { node, found } = descend(document, path);
      return found && isScalar(node) ? node.source : undefined;
    },
    report: (path, mistake, part = "value") => reportAt(offsetOf(document, path, part), mistake),
    throwIfReported,
  };
}

const MAX_ALIASES = 10_000;

function offsetOf(document: Document, path: Path, part: "key" | "value"): number {
  const { key, node, found } = descend(document, path);
  const empty = !isNode(node) || node.range![0] === node.range![1];
  const target = part === "key" || !found || empty ? (key ?? node) : node;
  return isNode(target) ? target.range![0] : 0;
}

interface Place {
  key?: unknown;
  node: unknown;
  found: boolean;
}

/** Follows a path through aliases and merges, as far as it exists. */
function descend(document: Document, path: Path): Place {
  const follow = (node: unknown) => (isAlias(node) ? node.resolve(document) : node);
  const child = (node: unknown, step: string | number): Place | undefined => {
    if (isSeq(node))
      return Number(step) in node.items ? { node: follow(node.items[Number(step)]), found: true } : undefined;
    if (!isMap(node)) return undefined;
    const pair = node.items.find(({ key }) => isScalar(key) && key.source === String(step));
    if (pair) return { key: pair.key, node: follow(pair.value), found: true };
    const merged = follow(node.items.find(({ key }) => isScalar(key) && key.source === "<<")?.value);
    return (isSeq(merged) ? merged.items : [merged]).map((map) => child(follow(map), step)).find(Boolean);
  };
  let place: Place = { node: document.contents, found: true };
  for (const step of path) {
    const next = child(place.node, step);
    if (!next) return { ...place, found: false };
    place = next;
  }
  return place;
}
