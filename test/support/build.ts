import { execFileSync } from "node:child_process";

/** Tests run today's source, bundled as it ships; .ci/run checks that dist is the same. */
export default function build() {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/bundle.ts", "build"], { stdio: "inherit" });
}
