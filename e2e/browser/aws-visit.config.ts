import { defineConfig } from "@playwright/test";
import config from "../../playwright.config";

export default defineConfig({
  testMatch: "aws-visit.ts",
  timeout: config.timeout,
  expect: config.expect,
  use: config.use,
});
