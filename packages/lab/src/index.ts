/**
 * The balance lab.
 *
 * @module @war/lab
 */
export {};
