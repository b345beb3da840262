import { compileKernels } from "../../scripts/kernels.ts";
import { bundleModuleHost } from "../../scripts/module-host.ts";

/** Makes the two generated files that the source loads, which is all that the unit tests need. */
export default async function compile() {
  await Promise.all([compileKernels(), bundleModuleHost()]);
}
