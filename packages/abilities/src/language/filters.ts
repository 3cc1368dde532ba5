import { singularsOf } from "@war/core";
import { defineFilter } from "./phrase.ts";

export const FILTERS = [
  defineFilter("of tier {tier}", ({ species }, { tier }) => (species.tier ?? 1) === tier),
  defineFilter("of level {level} or more", (profile, { level }) => profile.level >= level),
  defineFilter("with {trait}", (profile, { trait }) => profile.has(trait)),
  defineFilter("without {trait}", (profile, { trait }) => !profile.has(trait)),
  defineFilter(
    "other than {name}",
    ({ species }, { name }) => !singularsOf(name).some((each) => isSame(each, species.name)),
  ),
];

/** As loosely as a registry finds a name. */
function isSame(a: string, b: string): boolean {
  return a.localeCompare(b, "en", { sensitivity: "accent", ignorePunctuation: true }) === 0;
}
