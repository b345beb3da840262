import { expect } from "vitest";
import { SpecError } from "../../src/spec/source.ts";
import { parseSpec } from "../../src/spec/spec.ts";

export function errorOf(text) {
  try {
    parseSpec(text, "s.yml");
  } catch (error) {
    expect(error).toBeInstanceOf(SpecError);
    return error.message;
  }
  return "no error";
}
