import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import axe, { type Result } from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The program that the environment variable names, or the first of `names` on the PATH. */
function findProgram(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its program.`);
  return found;
}

export function launchChromium() {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * An ordinary Firefox, driven through WebDriver BiDi. From 1.65 on, Playwright sends a command that Firefox 153 ESR does
 * not know, which is why package.json pins it. The colour scheme can be chosen only here, and not for each page.
 */
export function launchFirefox(colorScheme: "light" | "dark" = "light") {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: { "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1 },
  });
}

/** Opens a file at a fragment and waits for its charts. Any error, console message or request is added to `faults`. */
export async function openFile(
  browser: Browser,
  file: string,
  faults: string[],
  options: BrowserContextOptions & { at?: string } = {},
) {
  const { at = "", ...context } = options;
  const page = await browser.newPage(context);
  const url = pathToFileURL(file).href;
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => [url, "data:"].some((own) => request.url().startsWith(own)) || faults.push(request.url()),
  );
  await page.goto(url + at);
  // Charts are drawn last, and get their width then.
  await page.waitForFunction(`[...document.querySelectorAll("canvas")].every((each) => each.style.width)`);
  return page;
}

/** What axe-core finds wrong with the page as it is now: each rule, with the start of the elements that break it. */
export async function violationsOn(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const violations: Result[] = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)",
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}
