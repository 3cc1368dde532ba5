/** Goes up whenever a correction changes the course of any battle. Stored results are only comparable within one. */
export const RULES_VERSION: number = 4;
