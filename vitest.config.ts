import { defineConfig } from "vitest/config";

const shared = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  setupFiles: "test/support/setup.ts",
  server: { deps: { external: [/\/build\/[^/]+\.js$/] } },
};

// Vitest runs a project's globalSetup only if one of its files is selected, so unit tests never wait for the bundle.
const bundled = { ...shared, globalSetup: "test/support/build.ts" };

export default defineConfig({
  test: {
    // Most tests wait for other processes, so no core is kept back for the runner.
    maxWorkers: "100%",
    env: { ORT_DISABLE_TELEMETRY: "1" },
    projects: [
      {
        test: {
          ...shared,
          name: "unit",
          include: ["test/unit/**/*.test.ts"],
          globalSetup: "test/support/compile.ts",
          // Each worker loads the source once, not once a file.
          isolate: false,
        },
      },
      { test: { ...bundled, name: "e2e", include: ["test/e2e/**/*.test.ts"] } },
      // These need the data folder or Python; .ci/run provides both.
      { test: { ...bundled, name: "external", include: ["test/external/**/*.test.ts"], testTimeout: 900_000 } },
    ],
  },
});
