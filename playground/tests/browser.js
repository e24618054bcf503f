// Chromium, and the page served from a folder that is not the host's root.
import { execFileSync } from "node:child_process";
import { context } from "esbuild";
import { chromium } from "playwright-core";

export async function startBrowser() {
  const server = await context({});
  const { port } = await server.serve({ servedir: ".", host: "127.0.0.1", port: 0 });
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const address = `http://127.0.0.1:${port}/dist/`;

  /** A reader who has stored nothing. `faults` collects uncaught errors and requests for other files. */
  async function visit(options = {}) {
    const reader = await browser.newContext({ viewport: { width: 1440, height: 860 }, ...options });
    const faults = [];
    reader.on("request", (request) => {
      if (![address, "data:", "blob:"].some((own) => request.url().startsWith(own))) faults.push(request.url());
    });
    const page = await reader.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(address);
    await settle(page);
    return { page, faults };
  }

  return { address, visit, close: () => Promise.all([browser.close(), server.dispose()]) };
}

export function settle(page) {
  return page.locator('#pane[aria-busy="false"]').waitFor({ state: "attached" });
}

export async function open(page, id) {
  await page.selectOption("#contents", id);
  await settle(page);
}

export async function showTab(page, name) {
  await page.getByRole("tab", { name, exact: true }).click();
  await settle(page);
}

export async function write(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await settle(page);
}
