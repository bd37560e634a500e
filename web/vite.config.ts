import { defineConfig } from "vite";
import { singleFile } from "./tools/single-file.ts";

export default defineConfig({
  base: "./",
  plugins: [singleFile("arrowmaze.html")],
  build: { outDir: "../output/site", emptyOutDir: true, modulePreload: false },
});
