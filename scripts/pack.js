// Packs each published package into a tarball in the project's root.
import { packages } from "./build/packages.js";
import { npm } from "./npm.js";

npm("pack", ...packages.map(({ name }) => `--workspace=${name}`));
