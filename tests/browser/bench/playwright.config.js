import tests from "../playwright.config.js";

export default {
  ...tests,
  testMatch: "*.bench.js",
  timeout: 900_000,
  expect: { timeout: 120_000 },
  workers: 1,
  webServer: { ...tests.webServer, cwd: ".." },
};
