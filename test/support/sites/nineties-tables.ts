import type { Random } from "../../../training/random.ts";
import { clock12, date, institution, paragraph, person, room, slot, title } from "../../../training/words.ts";
import { type Page, present, when } from "./site.ts";

/** Nested layout tables in upper case, with FONT everywhere and TD, P and LI never closed. */
export function ninetiesTables(random: Random): Page {
  const talk = {
    title: title(random),
    speaker: person(random),
    affiliation: random.optional(institution(random), 0.8),
    date: date(random, "en-US", "full"),
    time: clock12(slot(random)[0], " AM", " PM"),
    place: room(random),
    host: random.optional(person(random)),
    abstract: paragraph(random),
  };
  const font = '<FONT FACE="Arial,Helvetica" SIZE=2>';
  const row = (label: string, value?: string): string =>
    when(value, (text) => `<TR VALIGN=TOP><TD ALIGN=RIGHT>${font}<B>${label}:</B></FONT><TD>${font}${text}</FONT>\n`);
  const other = (): string =>
    `<LI>${font}<A HREF="t${random.int(1, 300)}.htm">${person(random)}</A>, ${date(random, "en-US")}</FONT>`;
  const html = `<HTML><HEAD><TITLE>CS Colloquium Series</TITLE></HEAD>
<BODY BGCOLOR=#FFFFCC LINK=#000080>
<CENTER><IMG SRC="banner.gif" WIDTH=468 HEIGHT=60><BR>[ <A HREF="/">Home</A> | <A HREF="map.htm">Map</A> ]</CENTER>
<TABLE WIDTH="100%" BORDER=0><TR><TD WIDTH=150 VALIGN=TOP BGCOLOR=#CCCCCC>
${font}<B>Coming soon:</B></FONT><UL>
${random.repeat(1, 5, other)}
</UL>
<TD VALIGN=TOP>
${when(random.maybe("NOTE UNUSUAL TIME", 0.3), (note) => `<P><FONT COLOR=RED><BLINK><B>${note}</B></BLINK></FONT>`)}
<P ALIGN=CENTER><FONT SIZE=+2 COLOR=#000080><B>${talk.title}</B></FONT>
<TABLE CELLPADDING=2>
${row("Speaker", talk.speaker)}${row("From", talk.affiliation)}${row("Date", talk.date)}${row("Time", talk.time)}\
${row("Coffee", random.maybe(clock12(slot(random)[0], " AM", " PM")))}${row("Place", talk.place)}${row("Host", talk.host)}</TABLE>
<P>${font}<B>ABSTRACT</B></FONT>
<P>${font}${talk.abstract.replace(/(.{60,}?) /g, "$1\n")}</FONT>
<P><HR NOSHADE>
</TABLE>
<ADDRESS>Last modified ${date(random, "en-US", "full")} by ${person(random)}. Visitor ${random.int(1000, 9999)}.</ADDRESS>
</BODY></HTML>
`;
  return { html, record: present(talk) };
}
