import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { bundledPath } from "../../bundled.ts";
import { fileWithin, grantFolder } from "../../index.ts";
import { type App, send } from "../../server/context.ts";

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Users' pages are shown in a frame that inherits this, and need their inline styles and images. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Serves what Vite built. Without that, the server works as it would with no studio. */
export function addClientRoutes(app: App): void {
  const folder = bundledPath("dist", "studio");
  const built = (name: string): string | undefined =>
    existsSync(folder) ? fileWithin(grantFolder(folder), name) : undefined;
  app.get("/", (c) => {
    const index = built("index.html");
    if (!index) return c.redirect("/browse");
    c.header("Content-Security-Policy", POLICY);
    c.header("Cache-Control", "no-cache");
    return send(c, readFileSync(index), "text/html");
  });
  app.get("/studio/assets/:name", (c) => {
    const file = built(`assets/${c.req.param("name")}`);
    const mediaType = file && MEDIA_TYPES[extname(file)];
    if (!file || !mediaType) return c.notFound();
    c.header("Cache-Control", "private, max-age=31536000, immutable");
    return send(c, readFileSync(file), mediaType);
  });
}
