import { copyFile } from "node:fs/promises";
import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";

export default {
  ...library("check-worker"),
  dts: false,
  async onSuccess() {
    for (const page of ["replay", "report"]) await copyFile(`../playground/dist/${page}.html`, `dist/${page}.html`);
  },
} satisfies Options;
