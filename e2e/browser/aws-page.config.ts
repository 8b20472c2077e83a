import { defineConfig } from "@playwright/test";
import config from "./aws-visit.config";

export default defineConfig({ ...config, testMatch: "aws-page.ts" });
