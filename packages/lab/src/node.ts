export { loadPlugins } from "./node/load-plugins.ts";
