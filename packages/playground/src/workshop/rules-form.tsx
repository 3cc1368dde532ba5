import type { ShopRules } from "@war/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { NumberField, TextField } from "../app/fields.tsx";
import { gameRegistry } from "../app/game.ts";
import { TURNS, type Sheet, type SheetRules } from "../app/sheet.ts";
import { shopOf } from "../app/shop-rules.ts";
import type { StoreProps } from "../app/state.ts";
import type { BoxProps } from "../app/use-box.ts";
import { problemWithRules, withShop } from "./sheet-files.ts";

/** The most that the engine takes. */
const MAX_TEAM_SIZE = 8;
const MAX_BUDGET = 1_000_000;

/** Each rule of a shop, and whether it is a list. */
const SHOP: Readonly<Record<keyof ShopRules, readonly [label: string, isList: boolean]>> = {
  rounds: ["Rounds", false],
  lives: ["Lives", false],
  price: ["Usual price", false],
  roll: ["Price of a roll", false],
  most: ["Most HP, damage", false],
  gold: ["Gold, by round", true],
  offers: ["Animals on offer, by round", true],
  items: ["Items on offer, by round", true],
  tiers: ["Rounds when tiers open", true],
  levels: ["Copies for each level", true],
};

/** The rules that a sheet is played under. */
export function RulesForm({ store, sheet }: StoreProps & { sheet: Sheet }): VNode {
  const { turn, teamSize, minTeamSize, budget } = sheet.rules;
  const game = useMemo(() => gameRegistry(false, sheet), [sheet]);
  const shop = useMemo(() => shopOf(game), [game]);
  const problemWith = (change: Partial<SheetRules>): string | undefined =>
    problemWithRules({ ...sheet, rules: { ...sheet.rules, ...change } }, store.drafts)?.replace(
      /^rules\.shop\.\w+/,
      "It",
    );
  const set = (what: string, change: Partial<SheetRules>): boolean =>
    store.edit(`the change to ${what}`, ({ sheet: now = sheet, ...work }) => ({
      ...work,
      sheet: { ...now, rules: { ...now.rules, ...change } },
    }));
  const choose = (what: string, change: Partial<SheetRules>): unknown => {
    const problem = problemWith(change);
    return problem ? store.say(`Nothing was changed. ${problem}`) : set(what, change);
  };
  const box = <Value,>(
    what: string,
    changeTo: (value: Value) => Partial<SheetRules>,
  ): Pick<BoxProps, "store" | "place"> & {
    check: (value: Value) => string | undefined;
    commit: (value: Value) => boolean;
  } => ({
    store,
    place: ["rule", sheet.name, what],
    check: (value) => problemWith(changeTo(value)),
    commit: (value) => set(what, changeTo(value)),
  });
  // Teams that had to be full stay so.
  const sized = (size: number): Partial<SheetRules> => ({
    teamSize: size,
    minTeamSize: minTeamSize === teamSize && !shop ? size : Math.min(size, minTeamSize),
  });
  const shopRule = (rules: ShopRules, key: keyof ShopRules): VNode => {
    const [label, isList] = SHOP[key];
    const changeTo = (text: string): Partial<SheetRules> => {
      const numbers = (text.match(/[^\s,;]+/g) ?? []).map((word) => (/^\d+$/.test(word) ? Number(word) : word));
      return { shop: { ...sheet.rules.shop, [key]: isList || numbers.length !== 1 ? numbers : numbers[0] } };
    };
    const value = [rules[key]].flat().join(", ");
    return (
      <TextField key={key} {...box(`“${label}”`, changeTo)} {...{ label, value }} kind={isList ? "name" : "number"} />
    );
  };
  const notes = game.plugins.flatMap(({ notes = [], notesOn }) => [...notes, ...(notesOn?.(game) ?? [])]);

  return (
    <>
      <div class="fields" role="group" aria-label="Rules">
        <label class="box name-box">
          Turn
          <select
            value={turn}
            onChange={({ currentTarget }) => choose("the turn", { turn: currentTarget.value as typeof turn })}
          >
            {Object.entries(TURNS).map(([value, { label }]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <NumberField
          {...box("the team size", sized)}
          label="Team size"
          range={{ min: 1, max: MAX_TEAM_SIZE }}
          value={teamSize}
        />
        <NumberField
          {...box("the fewest animals", (fewest: number) => ({ minTeamSize: fewest }))}
          label="Fewest animals"
          range={{ min: 1, max: teamSize }}
          value={minTeamSize}
        />
        <NumberField
          {...box("the budget", (most: number | undefined) => ({ budget: most }))}
          label="Budget, if any"
          isOptional
          disabled={shop !== undefined}
          range={{ min: 0, max: MAX_BUDGET }}
          value={budget}
        />
      </div>
      <label>
        <input
          type="checkbox"
          checked={shop !== undefined}
          onChange={() => choose("the shop", shop ? { shop: undefined } : withShop(sheet))}
        />{" "}
        Shop: the game is a run of shopping and fighting, with no budget
      </label>
      {typeof shop === "object" && (
        <div class="fields shop-rules" role="group" aria-label="The shop’s rules">
          {(Object.keys(SHOP) as (keyof ShopRules)[]).map((key) => shopRule(shop, key))}
        </div>
      )}
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
    </>
  );
}
