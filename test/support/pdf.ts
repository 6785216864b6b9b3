const FONTS = { roman: "Times-Roman", bold: "Times-Bold", italic: "Times-Italic", mono: "Courier" };

/** Draws text with its baseline `y` points under the top of a Letter page. `before` holds any other operators. */
export function text(x, y, string, { font = "roman", size = 10, angle = 0, before = "" } = {}) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((angle * Math.PI) / 180).toFixed(5));
  const runs = [string].flat().map((run) => {
    if (typeof run === "number") return `[${run}] TJ`;
    const own = { font, size, rise: 0, ...(typeof run === "string" ? { text: run } : run) };
    return `/${own.font} ${own.size} Tf ${own.rise} Ts (${own.text.replace(/[()\\]/g, "\\$&")}) Tj`;
  });
  return `q ${before} BT ${cos} ${sin} ${-sin} ${cos} ${x} ${792 - y} Tm ${runs.join(" ")} ET Q\n`;
}

/** Lines under one another. */
export const block = (x, y, lines, { leading = 12, ...style } = {}) =>
  lines.map((line, at) => text(x, y + at * leading, line, style)).join("");

export const raised = (string) => ({ text: string, size: 7, rise: 3.5 });
export const rule = (left, right, y) => `${left} ${792 - y} ${right - left} 0.5 re f\n`;
export const image = (x, y, width, height) =>
  `q ${width} 0 0 ${height} ${x} ${792 - y - height} cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q\n`;

/** A PDF with a page for each content stream. */
export function pdf(pages, { trailer = "", page = "", fonts: ownFonts = "", objects: more = [] } = {}) {
  const fonts = Object.entries(FONTS).map(
    ([key, name]) => `/${key} << /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`,
  );
  const first = 4 + more.length;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${first + 2 * at} 0 R`).join(" ")}] >>`,
    `<< /Font << ${fonts.join(" ")} ${ownFonts} >> >>`,
    ...more,
    ...pages.flatMap((content, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources 3 0 R /Contents ${first + 2 * at + 1} 0 R ${page} >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}
