import { getInput } from "@actions/core";
import { DEFAULT_OUT, DEFAULT_SPEC } from "../defaults.ts";

export interface Inputs {
  spec: string;
  out: string;
  token: string;
}

export function loadInputs(): Inputs {
  const token = getInput("token");
  // Workers inherit the environment, and they run what the pull request supplies.
  delete process.env.INPUT_TOKEN;
  return { spec: getInput("spec") || DEFAULT_SPEC, out: getInput("out") || DEFAULT_OUT, token };
}
