import { defineConfig } from "vitest/config";

// A leading underscore keeps a test out of the files that Go embeds.
export default defineConfig({ test: { include: ["site/**/_*.test.ts"], testTimeout: 120_000 } });
