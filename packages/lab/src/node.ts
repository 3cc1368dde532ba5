/**
 * The parts of the lab that need Node.
 *
 * @module @war/lab/node
 */
export { isSheet, loadPlugins } from "./node/load-plugins.ts";
export { openLab, type ThreadedLab, type ThreadOptions } from "./node/open-lab.ts";
export { timeLimit } from "./node/time-limit.ts";
