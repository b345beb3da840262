import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

/** Starts the stand-in of examples/http-service until the test ends, and gives its address. */
export async function startStandIn(release) {
  const service = spawn(process.execPath, ["examples/http-service/service.mjs", "--release", release], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void service.kill());
  const [address] = await once(createInterface(service.stdout), "line");
  return address;
}
