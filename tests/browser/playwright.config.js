import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";

/** The Chromium on PATH, or the one that CHROMIUM names. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: QUIET.split(" "),
};

export default defineConfig({
  testDir: ".",
  outputDir: "../../target/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 },
});
