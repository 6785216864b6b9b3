import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { fixture, lacksProgram, ontomark, scratchFolder } from "../support/cli.ts";
import { redesigned, serveStudio } from "./support.ts";
import { launchChromium, Visitor } from "./visitor.ts";

const browser = lacksProgram("chromium") ? undefined : await launchChromium();
afterAll(() => browser?.close());

const PATIENCE = { timeout: 60_000 };

/** A tab on a new server. It must end with no script error, and no request for anything but the studio. */
async function visit(workspace = scratchFolder()) {
  const server = await serveStudio(workspace);
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => {
    if (!/^\/($|studio\/(api|assets)\/)/.test(response.url().replace(server.url, ""))) faults.push(response.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(server.entrance);
  const examples = () =>
    readFileSync(join(workspace, "examples.jsonl"), "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { user: new Visitor(page), page, server, workspace, examples };
}

describe.skipIf(!browser)("the studio", { timeout: 400_000 }, () => {
  test("takes the example from labels to published triples, with no barrier on the way", async () => {
    const { user, page, workspace, examples } = await visit();
    await user.button("Try the example").waitFor();
    expect(await user.barriers()).toEqual([]);
    await user.button("Try the example").click();

    await user.frame.locator("h1").click();
    await page.getByText("What is this?").waitFor();
    expect(await user.barriers()).toEqual([]);
    await user.name("title");
    await page.getByRole("cell", { name: "Agreement among Clocks That Drift" }).waitFor();
    await user.click("dd", "date");
    await user.click("strong", "speaker name");
    await user.drag("dl", "4:00 pm");
    await user.name("begin");
    await user.click(".kind", "type");
    await user.button("Undo").click();
    await expect.poll(() => page.getByRole("button", { name: /^Type/ }).count(), PATIENCE).toBe(0);
    await user.click("dd:last-of-type", "host");
    await user.button("Host is not on this page").click();
    const record = {
      title: "Counting Birds by Ear",
      date: "Wednesday, 16 April 2025",
      speaker: [{ name: "Noor Haddadin" }],
      beginTime: "4:00 pm",
    };
    await expect.poll(examples, PATIENCE).toEqual([{ page: "pages/bird-song.html", record }]);

    await page.getByRole("link", { name: "Next page to label" }).click();
    await user.button("These are right").click();
    await expect.poll(examples, PATIENCE).toHaveLength(2);
    expect(await user.barriers()).toEqual([]);

    await user.open("Review");
    await user.button("Recipes as Programs").click();
    await page
      .getByRole("definition")
      .filter({ hasText: /^\d+%$/ })
      .waitFor();
    expect(await page.locator(".inspector code").textContent()).toContain("<h1>");
    expect(await user.frame.locator("h1").textContent()).toBe("Recipes as Programs");
    expect(await user.barriers()).toEqual([]);

    await user.open("Papers");
    await page.getByLabel("Journal").fill("Annals of Birdsong");
    await page.keyboard.press("Enter");
    await user.button("Discard corrections").waitFor();
    await expect
      .poll(() => page.locator("canvas").first().getAttribute("width").then(Number), PATIENCE)
      .toBeGreaterThan(1000);
    expect(await user.barriers()).toEqual([]);
    await user.button("Zones").click();
    await page.getByLabel("Research Article").selectOption("editor");
    await page.locator(".area text", { hasText: "Editor" }).waitFor();
    expect(await user.barriers()).toEqual([]);
    expect(String(await user.download("Export TrueViz"))).toContain('<Category Value="EDITOR"/>');

    await user.open("Publish");
    const turtle = String(await user.download("Download"));
    const extract = ["extract", "pages", "papers", "--rules", "rules.json", "--corrections", "corrections.json"];
    expect(turtle).toContain('"Annals of Birdsong"');
    expect(turtle).toContain('"Recipes as Programs"');
    expect(turtle).toBe((await ontomark(extract, { cwd: workspace })).stdout);
    await user.button("Send to the store").click();
    await page.getByText("Published 12 documents.").waitFor();
    expect(await user.barriers()).toEqual([]);

    await user.open("Explore");
    for (const [query, answer] of [
      ["Talks by date", "2025-04-16"],
      ["Speakers and their talks", "Sigrid Maalouf"],
      ["Papers and how much they cite", "8"],
      ["Search all text", "Annals of Birdsong"],
    ]) {
      await user.button(query).click();
      await page.getByRole("cell", { name: answer, exact: true }).first().waitFor();
    }
    expect(await user.barriers()).toEqual([]);
    await user.button("Calendar").click();
    await page.getByLabel("Month", { exact: true }).selectOption("2025-04");
    expect(await user.barriers()).toEqual([]);
    await page.getByRole("link", { name: "16:00 Counting Birds by Ear" }).click();
    await page.getByRole("link", { name: "Noor Haddadin" }).waitFor();
    expect(await user.barriers()).toEqual([]);
  });

  test("labels a list by keyboard alone, with fields that are just names", async () => {
    const shop = (...items) =>
      `<h1>Shop</h1><ul>${items.map(([name, price]) => `<li><b>${name}</b> <i>Only ${price}</i>`).join("")}</ul>`;
    const folder = scratchFolder({
      "a.html": shop(["Teapot", "$12"], ["Kettle", "$30"], ["Mug", "$4"]),
      "b.html": shop(["Spade", "$21"], ["Rake", "$17"]),
      "empty.html": "",
    });
    const { user, page, examples } = await visit();
    await page.getByLabel("Choose a folder").setInputFiles(folder);
    await page.getByText("empty.html: is empty").waitFor();
    await page.getByLabel("Just name fields").check();
    await user.button("A list on each page").press("Enter");
    await user.button("Start labelling").press("Enter");
    await user.frame.getByText("Teapot").waitFor();
    await page.keyboard.press("/");
    for (const [text, field, before, after] of [
      ["Teapot", "name", [], []],
      ["$12", "price", ["ArrowDown"], []],
      ["Kettle", "name", [], ["Enter"]],
      ["$30", "price", ["ArrowDown"], []],
    ]) {
      await page.keyboard.type(text);
      await page.getByRole("option").first().waitFor();
      for (const key of [...before, "Enter"]) await page.keyboard.press(key);
      await page.getByText("What is this?").waitFor();
      await page.keyboard.type(field);
      for (const key of ["Enter", ...after]) await page.keyboard.press(key);
      await page.getByText("This page", { exact: true }).waitFor();
    }
    const items = [
      { name: "Teapot", price: "$12" },
      { name: "Kettle", price: "$30" },
    ];
    await expect.poll(() => examples()[0].record, PATIENCE).toEqual({ Item: items });
    await page.getByRole("row", { name: /Rake.*\$17/ }).waitFor();
  });

  test("takes a folder that is dropped anywhere, opens past the menus, and finds the field that was typed", async () => {
    const film = `${"<p>Menu</p>".repeat(100)}<h1>Owls</h1><b>Bo Li</b>`;
    const folder = scratchFolder({
      "my_files/a.html": film,
      "my_files/a_files/ad.html": "Buy",
      "my_files/a.css": "b{}",
    });
    const { user, page, server, examples } = await visit();
    await user.open("Review");
    await user.drop(join(folder, "my_files"));
    await page.getByText("Added 1 document.").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
    await server.call("subject", { ontology: "schema", class: "Movie", many: false, fields: [] });
    await user.open("Label");
    const isInSight = (heading) => heading.getBoundingClientRect().bottom < innerHeight;
    await expect.poll(() => user.frame.locator("h1").evaluate(isInSight), PATIENCE).toBe(true);
    await user.click("h1", "title");
    await user.click("b", "director name");
    await expect.poll(() => examples()[0].record, PATIENCE).toEqual({ name: "Owls", director: { name: "Bo Li" } });
  });

  test("offers the first pages of a long fetch, and keeps them when it is stopped", async () => {
    const site = createServer(({ url }, response) => {
      response.writeHead(url === "/robots.txt" ? 404 : 200, { "Content-Type": "text/html" }).end(`<h1>${url}</h1>`);
    });
    await once(site.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void site.close());
    const urls = Array.from({ length: 1000 }, (_, index) => `http://127.0.0.1:${site.address().port}/${index}`);
    const { user, page, server } = await visit();
    await page.getByLabel("Or name pages").fill(urls.join(" "));
    await user.button("Fetch").click();
    await page.getByText(/^\d+ pages?$/).waitFor();
    await user.button("Stop").click();
    await page.getByText("Stopped.").waitFor();
    const { pages } = await server.settled();
    expect(pages.length).toBeGreaterThan(0);
    expect(pages.length).toBeLessThan(urls.length);
  });

  test("makes a selection the text that the page prints, and lets the page run and load nothing", async () => {
    const html = `<link rel="stylesheet" href="/browse"><style>@import "/browse"; p { background: url(/browse) }</style>
      <script>document.write("ran")</script><img src="/browse" onerror="document.body.remove()"><iframe src="/browse"></iframe>
      <p>Fish&nbsp;&amp;   chips,\r\n   <b>caf</b>&eacute; style<br>served&#8203; hot today</p><a href="menu.pdf">Menu</a>`;
    const subject = { class: "Dish", many: false, fields: ["name", "link"] };
    const workspace = scratchFolder({
      "pages/a.html": html,
      "workspace.json": JSON.stringify({ version: 1, subject }),
    });
    const { user, page, examples } = await visit(workspace);
    await user.open("Label");
    await user.drag("p", "chips", "hot");
    await user.name("name");
    await user.frame.locator("a").click();
    await user.button("Link").click();
    await user.name("link");
    await expect
      .poll(() => examples()[0].record, PATIENCE)
      .toEqual({ name: "chips, café style served hot", link: "menu.pdf" });
    expect(await user.frame.locator("body").textContent()).not.toContain("ran");
    expect(await page.locator("iframe").getAttribute("sandbox")).toBe("allow-same-origin");
  });

  test("offers a repair when the pages come back redesigned", async () => {
    const { user, page, server } = await visit();
    await server.call("example");
    const record = { title: "Counting Birds by Ear", date: "Wednesday, 16 April 2025" };
    await server.call("label", { page: "pages/bird-song.html", labels: { record, complete: false }, visible: [] });
    await server.settled();
    const files = readdirSync(fixture("talks/pages")).map((name) => ({
      name,
      mimeType: "text/html",
      buffer: Buffer.from(redesigned(name)),
    }));
    await page.getByLabel("Choose files").setInputFiles(files);
    await user.open("Redesign");
    await user.button("Accept the repair").waitFor();
    expect(await user.barriers()).toEqual([]);
    await user.button("Accept the repair").click();
    await page
      .getByRole("table", { name: "Values", exact: true })
      .getByRole("row", { name: /Recipes as Programs.*3 June 2025/ })
      .waitFor();
  });

  test("says how to get in, to someone without the token", async () => {
    const { page, server } = await visit();
    await page.goto(`${server.url}/#token=guess`);
    await page.getByText("Open the studio by its link").waitFor();
  });
});
