import { defineConfig } from "vitest/config";

const shared = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  setupFiles: "test/support/setup.ts",
  server: { deps: { external: [/\/build\/[^/]+\.js$/] } },
};

export default defineConfig({
  test: {
    globalSetup: "test/support/build.ts",
    // Most tests wait for other processes, so no core is kept back for the runner.
    maxWorkers: "100%",
    env: { ORT_DISABLE_TELEMETRY: "1" },
    projects: [
      { test: { ...shared, name: "self-contained", include: ["test/**/*.test.ts"], exclude: ["test/external/**"] } },
      // These need the data folder or Python; .ci/run provides both.
      { test: { ...shared, name: "external", include: ["test/external/**/*.test.ts"], testTimeout: 900_000 } },
    ],
  },
});
