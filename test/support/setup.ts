import fc from "fast-check";
import { afterAll } from "vitest";
import { removeFolders } from "./workspace.ts";

fc.configureGlobal({ seed: 20270102, numRuns: 60 });

afterAll(removeFolders);
