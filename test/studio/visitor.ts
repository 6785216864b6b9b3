import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export function launchChromium() {
  return chromium.launch({ executablePath: "/usr/bin/chromium", args: QUIET });
}

/** The steps that a user takes, on a tab that has the studio open. */
export class Visitor {
  constructor(readonly page) {}

  get frame() {
    return this.page.frameLocator("iframe");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async open(view) {
    await this.page.getByRole("navigation").getByRole("link", { name: view }).click();
  }

  /** Says which field the selection is. */
  async name(field) {
    const box = this.page.getByRole("combobox", { name: "Field", exact: true });
    await box.fill(field);
    await box.press("Enter");
    await box.waitFor({ state: "detached" });
  }

  async click(selector, field) {
    await this.frame.locator(selector).first().click();
    await this.name(field);
  }

  /** Drags the mouse from the start of one text to the end of another. */
  async drag(selector, first, last = first) {
    const element = this.frame.locator(selector).first();
    await element.scrollIntoViewIfNeeded();
    const [from, to] = await element.evaluate(
      (holder, texts) =>
        texts.map((text, side) => {
          const node = [...holder.querySelectorAll("om-text")].find((run) => run.textContent.includes(text)).firstChild;
          const at = node.data.indexOf(text) + (side ? text.length - 1 : 0);
          const range = document.createRange();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          const box = range.getBoundingClientRect();
          return [side ? box.right - 1 : box.left + 1, box.top + box.height / 2];
        }),
      [first, last],
    );
    const { x, y } = await this.page.locator("iframe").boundingBox();
    // Playwright's own drag waits for a timer in every frame, and none fires where scripts are off.
    const devtools = await this.page.context().newCDPSession(this.page);
    const end = { x: x + to[0], y: y + to[1], button: "left", clickCount: 1 };
    await devtools.send("Input.dispatchMouseEvent", { ...end, type: "mousePressed", x: x + from[0], y: y + from[1] });
    await devtools.send("Input.dispatchMouseEvent", { ...end, type: "mouseMoved", buttons: 1 });
    await devtools.send("Input.dispatchMouseEvent", { ...end, type: "mouseReleased" });
    await devtools.detach();
  }

  /** Drags files and folders in from outside, and lets go in the window's corner. */
  async drop(...files) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
    await devtools.detach();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return readFileSync(await download.path());
  }

  /** What axe-core finds wrong with the view, in light and in dark. Users' own pages are not ours to judge. */
  async barriers() {
    if (await this.page.evaluate("!window.axe")) await this.page.evaluate(AXE);
    const found = [];
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await this.page.evaluate(() => axe.run({ iframes: false, resultTypes: ["violations"] }));
      found.push(...violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`));
    }
    return found;
  }
}
