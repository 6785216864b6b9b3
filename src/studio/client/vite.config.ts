import { defineConfig } from "vite";

export default defineConfig({
  base: "/studio/",
  logLevel: "warn",
  build: { outDir: "../../../dist/studio", emptyOutDir: true },
});
