// A sheet on its way in from disk, and out again.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { editSheet, patchSheet, type CardCells } from "@war/abilities";
import { formatTrait, speciesOf, traitsOf, type Registry } from "@war/core";
import { download, readText } from "../app/files.ts";
import { gameRegistry, phrases, sheetTraits } from "../app/game.ts";
import { defaultSetup } from "../app/link.ts";
import { cardNamed, fieldable, registryFor, type Draft } from "../app/roster.ts";
import { TURNS, type Sheet, type SheetRules } from "../app/sheet.ts";
import { shopOf } from "../app/shop-rules.ts";
import { fitted } from "../app/slots.ts";
import { problemsOf } from "../app/teams.ts";
import { messageOf } from "../page.tsx";

const [TEAM_SIZE, TEAM_SIZE_WITH_A_SHOP] = [3, 5];
const MOST_TIERS = 50;

/**
 * Throws with all that is wrong with it. It takes the rules of the sheet that is `open`, or else the page's own, if they suit
 * it. Otherwise it has a shop if it has tiers or items, and else a budget that buys a team of average cards.
 */
export async function readSheet(file: File, open: Sheet | undefined): Promise<Sheet> {
  const text = await readText(file);
  const encoding = getBOMEncoding(new Uint8Array(await file.slice(0, 3).arrayBuffer())) ?? undefined;
  const duel = duelOf({ name: file.name, text, encoding });
  const game = gameRegistry(false, duel);
  const cards = fieldable(game).map(({ Class }) => speciesOf(Class));
  if (cards.length === 0) throw new Error("Every card in it can only be summoned, so there is no team.");
  const budget =
    Math.ceil((TEAM_SIZE * cards.reduce((sum, { cost = 0 }) => sum + cost, 0)) / cards.length) || undefined;
  const plain: SheetRules = { ...duel.rules, teamSize: TEAM_SIZE, minTeamSize: budget ? 1 : TEAM_SIZE, budget };
  const wantsShop = game.items.length > 0 || cards.some(({ tier }) => tier);
  const given = open?.rules ?? ownRules();
  const choices = [
    ...(given && (open?.name === file.name || given.shop || !wantsShop) ? [given] : []),
    ...(wantsShop ? [withShop({ ...duel, rules: { ...duel.rules, teamSize: TEAM_SIZE_WITH_A_SHOP } })] : []),
    plain,
  ];
  return choices.map((rules) => ({ ...duel, rules })).find((each) => !problemWithRules(each)) ?? duel;
}

/** One against one in a line, or else in a tavern, since a line refuses keywords such as Taunt. */
function duelOf(file: Omit<Sheet, "rules">): Sheet {
  const under = (turn: SheetRules["turn"]): Sheet => ({ ...file, rules: { turn, teamSize: 1, minTeamSize: 1 } });
  return under(problemWithRules(under("line")) ? "tavern" : "line");
}

/** Those of the page's game, unless it has Animal War's turn or one of its own. */
function ownRules(): SheetRules | undefined {
  const { turns, teamSize, minTeamSize, budget, shop } = gameRegistry(false).rules;
  const turn = (["line", "tavern"] as const).find((each) => TURNS[each].rules.turns === turns);
  return turn && { turn, teamSize, minTeamSize, budget, shop };
}

/** A sheet's rules with the usual shop, or one that is stretched to open its last tier and to pay for its dearest card. */
export function withShop(sheet: Sheet): SheetRules {
  const { animals, items } = gameRegistry(false, sheet);
  const cards = [...animals, ...items].map(({ Class }) => speciesOf(Class));
  const [top = 1, dearest = 0] = (["tier", "cost"] as const).map((key) =>
    Math.max(...cards.map((card) => card[key] ?? 1)),
  );
  const tiers = Array.from({ length: Math.min(top, MOST_TIERS) }, (_, at) => at + 1);
  const long = { tiers, rounds: 2 * tiers.length };
  const shops = [{}, long, { gold: 3 * dearest }, { ...long, gold: 3 * dearest }];
  const choices = shops.map((shop) => ({ ...sheet.rules, minTeamSize: 1, budget: undefined, shop }));
  return choices.find((rules) => !problemWithRules({ ...sheet, rules })) ?? (choices[0] as SheetRules);
}

function problemWithEveryTeam(game: Registry): string | undefined {
  const problemOf = ({ name }: { name: string }): string | undefined =>
    problemsOf(game, fitted([name], game.rules.teamSize))[0];
  const animals = fieldable(game);
  return animals.every(problemOf) ? animals.map(problemOf)[0] : undefined;
}

/** Why no battle can be set up under a sheet's rules, or no run. */
export function problemWithRules(sheet: Sheet, drafts: readonly Draft[] = []): string | undefined {
  try {
    defaultSetup({ drafts: [], sheet });
    const games = [[], drafts].map((some) => registryFor({ bonus: false, drafts: some, sheet }));
    return [...games.map(shopOf), ...games.map(problemWithEveryTeam)].find((each) => typeof each === "string");
  } catch (error) {
    return messageOf(error);
  }
}

/** The sheet's text with the drafts in it. */
export function editedText(sheet: Sheet, drafts: readonly Draft[]): string {
  const [before, after] = [gameRegistry(false, sheet), registryFor({ bonus: false, drafts, sheet })];
  const namedTraits = (registry: Registry, name: string): string[] => {
    const Class = cardNamed(registry, name);
    return (Class ? traitsOf(Class) : []).filter(({ trait }) => !trait.inborn).map(formatTrait);
  };
  const cellsOf = ({
    name,
    emoji,
    isItem,
    tier,
    summonOnly,
    ability,
    changes: { maxHp, damage, cost },
  }: Draft): CardCells => {
    const traits = namedTraits(after, name);
    const hasMore = traits.length > namedTraits(before, name).length;
    const kinds = {
      kind: isItem ? "Item" : undefined,
      tier,
      summonOnly: summonOnly === undefined ? undefined : summonOnly ? "yes" : "",
    };
    return { emoji, ...kinds, maxHp, damage, cost, ability, traits: hasMore ? traits.join(", ") : undefined };
  };
  // Numbers inside a cell come second, since a patch leaves the rest of that cell as it was typed.
  const edited = editSheet(sheet.text, Object.fromEntries(drafts.map((draft) => [draft.name, cellsOf(draft)])), {
    phrases,
  });
  const patch = Object.fromEntries(drafts.map(({ name, changes: { traits = {} } }) => [name, { traits }]));
  return patchSheet(edited, patch, { name: sheet.name, traits: sheetTraits, phrases }).text;
}

/** Downloads the sheet with the drafts in it, in the encoding that it came in. Returns what the user should be told. */
export function downloadSheet(sheet: Sheet, drafts: readonly Draft[], name = sheet.name): string {
  try {
    const text = editedText(sheet, drafts);
    const marked = sheet.encoding ? `\ufeff${text}` : text;
    const order = sheet.encoding === "utf-16be" ? "uint8-be" : "uint8-le";
    download(name, sheet.encoding?.startsWith("utf-16") ? new Uint8Array(utf16fromString(marked, order)) : marked);
    return `Downloaded ${name}.`;
  } catch (error) {
    return `The sheet cannot be written. ${messageOf(error)}`;
  }
}

/** The rules as a plugin, to give to the command after the sheet. */
export function rulesFile({ turn, ...numbers }: SheetRules): string {
  const given = Object.entries<unknown>(numbers).filter(([, value]) => value !== undefined);
  const rules = given.map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `${turn === "tavern" ? 'import { tavern } from "@war/abilities";\n' : ""}import { definePlugin${turn === "line" ? ", line" : ""} } from "@war/core";

export default definePlugin({
  name: "rules",
  standalone: true,
  rules: { ${[...(turn === "war" ? [] : [`...${turn}`]), ...rules].join(", ")} },
});
`;
}
