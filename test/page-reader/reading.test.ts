import { describe, expect, it } from "vitest";
import { toRecord } from "../../src/index.ts";
import { describe as triplesOf } from "../../src/output/triples.ts";
import { TalkReader } from "../../src/page-reader/propose/talks/reader.ts";
import { sourceOf, wrapperFor } from "../support/learning.ts";

const site = (main, title = "Harbour") =>
  `<!DOCTYPE html><html><head><title>${title}</title></head><body><nav><a href="/">Home</a> <a href="/about">About</a></nav>\n<main>${main}</main>\n<footer>Harbour Stores</footer></body></html>`;
const codeOf = (read) => {
  try {
    read();
  } catch (error) {
    return error.code;
  }
  return "read";
};
const withoutRules = (html) => toRecord(new TalkReader().extract(sourceOf(html)).root);

/** `Pine/2` spans two rows, and `Pine*2` two columns. */
const table = (...rows) => {
  const cell = (text) =>
    `<td${text
      .replace(/^[^/*]*/, "")
      .replace(/\/(\d)/, " rowspan=$1")
      .replace(/\*(\d)/, " colspan=$1")}>${text.replace(/[/*].*/, "")}</td>`;
  const body = rows.map((row) => `<tr>${row.split(",").map(cell).join("")}</tr>`).join("\n");
  return site(
    `<h1>Fleet</h1><table><thead><tr><th>Boat<th>Timber<th>Port<th>Skipper</thead><tbody>${body}</tbody></table>`,
  );
};
const boats = (...rows) => ({
  boat: rows.map((row) =>
    Object.fromEntries(
      row.split(",").flatMap((text, at) => (text ? [[["name", "timber", "port", "skipper"][at], text]] : [])),
    ),
  ),
});
const FLEET = ["Petrel,Oak,Whitby,Ann Roe", "Fulmar,Teak,Leith,Tom Vey", "Skua,Larch,Oban,Ida Marr"];
const PLAIN = { html: table(...FLEET), record: boats(...FLEET) };

describe.each([
  ["rules", false],
  ["rules with no template", true],
])("%s", (_, old) => {
  describe.each([
    ["no spans", PLAIN],
    [
      "a span",
      {
        html: table("Petrel,Oak/2,Whitby,Ann Roe", "Fulmar,Leith,Tom Vey", FLEET[2]),
        record: boats(FLEET[0], "Fulmar,Oak,Leith,Tom Vey", FLEET[2]),
      },
    ],
    [
      "a span in the first column",
      {
        html: table("Petrel/2,Oak,Whitby,Ann Roe", "Teak,Leith,Tom Vey", FLEET[2]),
        record: boats(FLEET[0], "Petrel,Teak,Leith,Tom Vey", FLEET[2]),
      },
    ],
  ])("learned on a table with %s", (_, example) => {
    const { read, annotate } = wrapperFor([example], { old });
    it.each([
      ["Tern/2,Pine,Wick,Joe Platt|Elm,Ayr,Eve Lunn", "Tern,Pine,Wick,Joe Platt|Tern,Elm,Ayr,Eve Lunn"],
      ["Tern,Pine,Wick,Joe Platt/0|Auk,Elm,Ayr", "Tern,Pine,Wick,Joe Platt|Auk,Elm,Ayr,Joe Platt"],
      [
        "Tern,Pine/3,Wick/2,Joe Platt|Auk,Eve Lunn/2|Shag,Ayr",
        "Tern,Pine,Wick,Joe Platt|Auk,Pine,Wick,Eve Lunn|Shag,Pine,Ayr,Eve Lunn",
      ],
      ["Tern,Pine*2,Joe Platt|Auk,Elm,Ayr,Eve Lunn", "Tern,Pine,,Joe Platt|Auk,Elm,Ayr,Eve Lunn"],
      [
        "Tern,Pine/2*2,Joe Platt|Auk,Eve Lunn|Shag,Elm,Ayr,Sam Orr",
        "Tern,Pine,,Joe Platt|Auk,Pine,,Eve Lunn|Shag,Elm,Ayr,Sam Orr",
      ],
    ])("read %s", (rows, expected) => {
      const html = table(...rows.split("|"));
      expect(read(html)).toEqual(boats(...expected.split("|")));
      for (const { span, text } of annotate(html).root.children.flatMap(({ children }) => children))
        expect(html.slice(span.start, span.end)).toBe(text);
    });
  });

  it("keep the groups that spans make", () => {
    const days = (...groups) => ({
      html: site(
        `<table>${groups.map(([day, ...boats]) => `<tbody>${boats.map((boat, at) => `<tr>${at ? "" : `<th rowspan=${boats.length}>${day}</th>`}<td class=boat>${boat}</td><td class=port>${boat} Bay</td></tr>`).join("")}</tbody>`).join("")}</table>`,
      ),
      record: {
        day: groups.map(([day, ...boats]) => ({ day, trip: boats.map((boat) => ({ boat, port: `${boat} Bay` })) })),
      },
    });
    const other = days(["Friday", "Auk", "Shag", "Gull"], ["Sunday", "Loon", "Eider"]);
    const { read } = wrapperFor([days(["Monday", "Tern", "Skua"], ["Tuesday", "Petrel", "Fulmar"])], { old });
    expect(read(other.html)).toEqual(other.record);
  });

  const product = (name, body) => site(`<h1>${name}</h1>${body}<p class="stock">In stock</p>`);
  const about = (text, attributes = "") => `<div class="about" ${attributes}>${text}</div>`;
  const taught = (body) =>
    wrapperFor(
      [
        ["Lamp", "A brass lamp for a small cabin."],
        ["Bell", "A ship bell with a plaited rope."],
      ].map(([name, text]) => ({ html: product(name, body(text)), record: { name, about: text } })),
      { old },
    );
  const OAR = "An ash oar, two metres long.";

  it.each([
    about(`${OAR}<span hidden>Draft wording</span>`),
    about(
      `<b style="color: red; DISPLAY:none !important">Draft</b>An ash oar, <i style='visibility: hidden'>old </i>two metres long.`,
    ),
    about(`An ash oar, <div hidden><p>One</p><p>Two</p></div>two metres long.`),
    about(`${OAR}<span class="d-none">Draft</span>`),
    about("Old copy about another oar.", "hidden") +
      about("Older copy about an oar.", "style=display:none") +
      about(OAR),
    `<section hidden>${about("Old copy about another oar.")}</section>${about(OAR)}`,
    about(OAR, 'aria-hidden="true" style="overflow:hidden; border:none"'),
  ])("leave out hidden text: %s", (body) => {
    expect(taught(about).read(product("Oar", body))).toEqual({ name: "Oar", about: OAR });
  });

  it("read hidden text that the examples label, and learn from labels that leave it out", () => {
    const collapsed = (text) => `<button>More</button>${about(text, "hidden")}`;
    expect(taught(collapsed).read(product("Oar", collapsed(OAR))).about).toBe(OAR);
    expect(taught(collapsed).read(product("Oar", collapsed(`${OAR}<i hidden>Draft</i>`))).about).toBe(OAR);
    const rest = (text) => about(text.replace(/ (\w+ \w+\.)/, ' <span class="rest" hidden>$1</span>'));
    expect(taught(rest).read(product("Oar", rest(OAR))).about).toBe(OAR);
    const interrupted = (text) => about(text.replace(" ", " <span hidden>draft</span>"));
    expect(taught(interrupted).read(product("Oar", interrupted(OAR))).about).toBe(OAR);
  });

  it("leave out hidden rows and cells, but not the rows of a tab", () => {
    const { read } = wrapperFor([PLAIN], { old });
    expect(read(PLAIN.html.replace("<tr><td>Fulmar", "<tr hidden><td>Fulmar"))).toEqual(boats(FLEET[0], FLEET[2]));
    expect(read(PLAIN.html.replaceAll("<tr><td>", "<tr><td hidden>Id</td><td>"))).toEqual(PLAIN.record);
    expect(read(PLAIN.html.replace("<table>", "<table hidden>"))).toEqual(PLAIN.record);
  });

  const IMAGES = [
    '<img class="photo" src="@">',
    '<img class="photo lazy" src="data:image/gif;base64,R0lGOD=" data-src="@">',
    '<img class="photo" data-lazy-src="@" src="/img/grey.png">',
    '<img class="photo" data-original="@">',
    '<img class="photo" src="/img/blank.gif" srcset="/small.jpg 300w, @ 900w">',
    '<img class="photo" src="" data-srcset="@">',
    '<img class="photo" src="/spacer.gif"><noscript><img src="@"></noscript>',
  ];
  it.each(IMAGES)("learned on %s read images however they load", (learned) => {
    const pictured = (name, tag) => {
      const image = `https://example.org/img/${name}.jpg`;
      return { html: product(name, `<figure>${tag.replace("@", image)}</figure>`), record: { name, image } };
    };
    const { read } = wrapperFor([pictured("Lamp", learned), pictured("Bell", learned)], { old });
    for (const { html, record } of IMAGES.map((tag) => pictured("Oar", tag))) expect(read(html)).toEqual(record);
  });

  it("refuse a page wherever it is cut off, and read one that only omits its last end tags", () => {
    const { read } = wrapperFor([PLAIN], { old });
    const { html } = PLAIN;
    for (let end = html.indexOf("<main>") + 1; end < html.indexOf("</main>") + 7; end++)
      expect(
        codeOf(() => read(html.slice(0, end))),
        html.slice(0, end),
      ).toBe("page-cut-off");
    if (!old) expect(codeOf(() => read(html.slice(0, html.indexOf("<footer>"))))).toBe("page-cut-off");
    expect(read(html.replace("</body></html>", ""))).toEqual(PLAIN.record);
    expect(read(/<main>.*<\/main>/s.exec(html)[0])).toEqual(PLAIN.record);
  });

  const TALKS = [
    ["Herons at night", "Anna Berg"],
    ["Tides and shore crabs", "John Smith"],
    ["Carbon in marsh soil", "Eva Dahl"],
  ];
  describe.each([
    ["<table><tr><th>Title</th><th>Speaker</th></tr>@</table>", "<tr><td>1</td><td>2</td></tr>"],
    ['<ul class="talks">@</ul>', '<li><b class="title">1</b> <i class="who">2</i></li>'],
    ["<ol>@</ol>", "<li><b>1</b> <i>2</i></li>"],
    ['<div id="events">@</div>', '<article class="talk"><h3>1</h3><p class="who">2</p></article>'],
  ])("learned on %s", (holder, item) => {
    const listed = (list) => site(`<h1>Seminars</h1><p>All are welcome.</p>${list}`);
    const items = (form) =>
      TALKS.map(([title, who]) => form.replace(">1<", `>${title}<`).replace(">2<", `>${who}<`)).join("");
    const record = { talk: TALKS.map(([title, who]) => ({ title, who })) };
    const { annotate } = wrapperFor([{ html: listed(holder.replace("@", items(item))), record }], { old });

    it.each([
      // Rules with no template know nothing of a holder that has no class.
      ...(old && holder.includes("id=") ? [] : [holder.replace("@", "")]),
      `${holder.replace("@", "")}<p class="empty">Nothing is planned.</p>`,
      "<p>There are no upcoming seminars.</p>",
      holder.replace(
        "@",
        item.startsWith("<tr")
          ? "<tr><td colspan=2>No seminars are scheduled.</td></tr>"
          : item.startsWith("<li")
            ? "<li>No seminars are scheduled.</li>"
            : "<p>No seminars are scheduled.</p>",
      ),
    ])("find the list empty in %s", (list) => {
      const annotation = annotate(listed(list));
      expect(toRecord(annotation.root)).toEqual({});
      expect(triplesOf(annotation)).toHaveLength(1);
    });

    it.each([
      site("<h1>Page not found</h1><p>No such page.</p>"),
      site("<h1>Sign in</h1><form><input name=user><input type=password></form>"),
      site("<h1>Contact</h1><p>Write to the office.</p>"),
      listed(`${holder.replace("@", "")}<p>Database error</p>`),
      listed(`${holder.replace("@", "")}<dl>${items("<dt>1</dt><dd>2</dd>")}</dl>`),
      listed(items("<section><h4>1</h4><h5>2</h5></section>")),
      "<html><body><div id=app></div></body></html>",
    ])("do not take %s for an empty list", (html) => {
      expect(codeOf(() => annotate(html))).toBe("page-does-not-fit");
    });
  });
});

describe("with no rules", () => {
  const talk = (extra) =>
    site(
      `<h1>Mapping Hedgerows from the Air${extra}</h1><p>Speaker: Nadia Torvik${extra}</p><p>Date: 14 May 2025</p><p>Time: 3:00 pm</p><p>Location: Orchard Room${extra}</p>`,
      "Seminar",
    );

  it("hidden text joins no value", () => {
    expect(withoutRules(talk("")).title).toBe("Mapping Hedgerows from the Air");
    expect(withoutRules(talk("<span hidden> Draft Copy</span>"))).toEqual(withoutRules(talk("")));
    const stated =
      '<div itemscope itemtype="https://schema.org/Event"><h1 itemprop="name">Hedgerows<i hidden>Draft</i></h1><span hidden itemprop="startDate">2025-05-14</span></div>';
    expect(withoutRules(site(stated))).toMatchObject({ title: "Hedgerows", date: "2025-05-14" });
  });

  it("a page that is cut off is refused", () => {
    expect(codeOf(() => withoutRules(talk("").replace(/ard Room.*/s, "")))).toBe("page-cut-off");
    expect(withoutRules(talk("").replace("</body></html>", ""))).toEqual(withoutRules(talk("")));
  });

  it.each([
    "// <![CDATA[\n@\n// ]]&gt;",
    "/*&lt;![CDATA[*/ [@] /*]]&#62;*/",
    "<!--//--><![CDATA[//><!--\n@\n//--><!]]>",
    "<![CDATA[[@]]]>",
    "&lt;!-- @; --&gt;",
    "/* <![CDATA[ */ @ /* ]]\\> */",
  ])("JSON-LD is read within %s", (wrapping) => {
    const event = JSON.stringify({ "@type": "Event", name: "Hedgerows ]]> from the Air", startDate: "2025-05-14" });
    const html = site(`<script type="application/ld+json">${wrapping.replace("@", event)}</script>`);
    expect(withoutRules(html).title).toBe("Hedgerows ]]> from the Air");
  });
});
