import { markdownTable } from "markdown-table";
import { flow, rangeOf } from "../../src/spec/validate.ts";

interface Option {
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  properties?: Record<string, Option>;
  required?: string[];
  minimum?: number;
}

export const table = (rows: string[][]) => markdownTable(rows, { alignDelimiters: false });

/** One row for each key of a mapping, and for the keys below it. */
function optionRows(schema: object, prefix = ""): string[][] {
  const { properties = {}, required = [] } = schema as Option;
  return Object.entries(properties).flatMap(([key, option]) => {
    const values = option.enum?.map((value) => `\`${value}\``).join(", ") ?? rangeOf(option);
    const fallback =
      option.default === undefined ? (required.includes(key) ? "required" : "") : `\`${flow(option.default)}\``;
    return [
      [`\`${prefix}${key}\``, values, fallback, option.description ?? ""],
      ...optionRows(option, `${prefix}${key}.`),
    ];
  });
}

export function optionTable(schema: object): string {
  const rows = optionRows(schema);
  return rows.length > 0 ? table([["Key", "Values", "Default", "Meaning"], ...rows]) : "";
}
