import { isEqual } from "es-toolkit";
import type { Step } from "./chain.ts";
import { transforms } from "./index.ts";

/**
 * Returns a function that names one of a test's chains, as in "JPEG (quality 70)". The strength is what differs between
 * the chains, or else the only parameter that a single transform sets.
 */
export function caseLabels(chains: Step[][], test: string | undefined): (steps: Step[]) => string {
  const parameters = (chains[0] ?? []).flatMap(({ name, params }, step) =>
    Object.entries(transforms.get(name)!.params.properties).map(([key, schema]) => ({
      step,
      key,
      varies: chains.some((chain) => !isEqual(chain[step]?.params[key], params[key])),
      isSet: typeof params[key] === "number" && params[key] !== (schema as { default?: unknown }).default,
    })),
  );
  const [varying, set] = [parameters.filter(({ varies }) => varies), parameters.filter(({ isSet }) => isSet)];
  const shown = varying.length === 0 && chains[0]?.length === 1 && set.length === 1 ? set : varying;
  return (steps) => {
    const strength = shown.map(
      ({ step, key }) => `${key} ${JSON.stringify(steps[step]?.params[key])?.replaceAll('"', "")}`,
    );
    const name = test ?? steps.map((step) => step.name).join(" + ");
    return strength.length > 0 ? `${name} (${strength.join(", ")})` : name;
  };
}
