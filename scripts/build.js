// Builds all that is published: what `setup.js` builds, and the declarations.
import { buildCode } from "./build/code.js";
import { buildPages } from "./build/pages.js";
import { buildTypes } from "./build/types.js";

await buildCode();
await buildPages();
await buildTypes();
