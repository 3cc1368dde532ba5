// How two versions of a game differ on paper.
import { speciesOf, type AnimalClass, type Registry } from "@war/core";
import { customLayers } from "../../game/own-code.ts";
import { differences } from "../../game/notes.ts";
import { shopOf } from "../../game/shop.ts";
import { STOCK_TURNS } from "../../game/stock.ts";

/** What an edit did to one animal or item, or to the rules. */
export interface GameChange {
  /** The animal, the item, or `Rules`. */
  readonly name: string;
  /** Whether it is in one version only, or differs. */
  readonly kind: "added" | "removed" | "changed";
  /** Each difference as a phrase, such as `40 → 20 HP`. */
  readonly notes: readonly string[];
}

export function changesBetween(before: Registry, after: Registry): GameChange[] {
  const [old, now] = [before, after].map(
    ({ animals, items }) => new Map([...animals, ...items].map(({ name, Class }) => [name, Class])),
  ) as [Map<string, AnimalClass>, Map<string, AnimalClass>];
  const ofCards = [...new Set([...now.keys(), ...old.keys()])].map((name): GameChange => {
    const [Before, After] = [old.get(name), now.get(name)];
    if (!Before || !After) return { name, kind: After ? "added" : "removed", notes: [] };
    const role = speciesOf(After).summonOnly ? "can now only be summoned" : "can now be picked";
    const notes = [
      ...differences(Before, After),
      ...(Boolean(speciesOf(Before).summonOnly) === Boolean(speciesOf(After).summonOnly) ? [] : [role]),
      ...(codeOf(Before) === codeOf(After) ? [] : ["its code changed"]),
    ];
    return { name, kind: "changed", notes };
  });
  const ofRules = {
    name: "Rules",
    kind: "changed",
    notes: [...ruleNotes(flatRules(before), flatRules(after)), ...moveNotes(before, after)],
  } as const;
  return [ofRules, ...ofCards].filter(({ kind, notes }) => kind !== "changed" || notes.length > 0);
}

/** A class's numbers are written in its source too, and are told apart. */
function codeOf(Class: AnimalClass): string {
  const sources = customLayers(Class).map(({ source }) => source);
  return sources.join().replace(/species\s*=\s*\{[^}]*\}|\s/g, "");
}

function flatRules(registry: Registry): Record<string, unknown> {
  const { shop, ...rules } = registry.rules;
  const ofShop = Object.entries(shop ? shopOf(registry) : {}).map(
    ([key, value]) => [`shop.${key}`, JSON.stringify(value)] as const,
  );
  return { ...rules, ...Object.fromEntries(ofShop) };
}

function ruleNotes(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return keys.flatMap((key) => {
    const values = [before[key], after[key]];
    const [from = "", to = ""] = values.map(
      (value) => STOCK_TURNS.get(value) ?? `${(value as string | number | undefined) ?? "none"}`,
    );
    if (from === to) return [];
    return [values.some((value) => typeof value === "function") ? `${key} changed` : `${from} → ${to} ${key}`];
  });
}

function moveNotes(before: Registry, after: Registry): string[] {
  const [old = [], now = []] = [before, after].map(({ specialMoves }) => specialMoves.map(({ name }) => name));
  return [
    ...old.filter((name) => !now.includes(name)).map((name) => `loses the special move ${name}`),
    ...now.filter((name) => !old.includes(name)).map((name) => `gains the special move ${name}`),
  ];
}
