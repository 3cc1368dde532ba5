// Random games over the whole language, for holding the light board to the class engine.
import { defineAbility, fromSheet } from "@war/abilities";
import { Game, line, Random, Registry, WarError, type ChangedSlot, type Patch, type UnitTeam } from "@war/core";
import { Cards, LightBoard } from "@war/core/light";

/** `{x}` is one of the texts under `x`. */
const GRAMMAR: Readonly<Record<string, string>> = {
  ability: "{sentence}|{sentence}|{sentence} {sentence}|{sentence} {aura}|{aura}|",
  sentence: "{rule}.|{rule}, once.|{rule}, up to {n} times.|{rule}, up to {n} times.",
  rule: "{event}, {effect}|{event}, {effect}|{event}, {condition}, {effect}|{hurt}, {verb} the attacker|{ally}, {verb} that {tag}ally",
  event:
    "At the start|Each turn|At the end of each turn|Before attacking|After attacking|After a kill|When an enemy dies|{hurt}|{hurt}|{ally}|{ally}",
  hurt: "When hurt|On death",
  ally: "After the {tag}ally ahead attacks|When an {tag}ally dies|When the {tag}ally ahead dies|When summoned|When an {tag}ally is summoned",
  condition: "if it is alone|if it is in front|if it has less than {n} HP|{percent}% of the time",
  effect:
    "{verb} {whom}|{verb} {whom}|give {whom} {gift}|heal {whom} by {n}|poison {whom} for {n}|summon {newcomers} {where}|summon {newcomers} {where}",
  verb: "deal {n} damage to|deal {n} damage to|deal damage equal to {amount} to|destroy|stun|shield",
  amount: "their damage|their HP|its HP",
  newcomers: "{name}|2 {name}s",
  where: "in its place|in its place|at the front|at the back",
  aura: "While it lives, {placed} have {gift}.|While it lives, {placed} and {placed} have {gift}.",
  gift: "{signed} damage|{signed} HP|{signed} damage and {signed} HP|{signed} HP and {signed} damage",
  whom: "{target}|{target}|{target}|{target} and {target}",
  target: "{placed}|{placed}|a random {side}|2 random {sides}|the {side} with the {extreme}",
  placed:
    "itself|everyone|all {sides}|all other {tag}allies|the first {side}|the last {side}|the {tag}ally ahead|the {tag}ally behind|its neighbours|the one ahead",
  side: "{tag}ally|{tag}enemy",
  sides: "{tag}allies|{tag}enemies",
  extreme: "most HP|least HP|most damage|least damage",
  tag: "|||Wild ",
  name: "Ape|Bat|Cod|Doe|Elk|Fly",
  n: "1|2|3|5",
  signed: "+1|+2|+4|-1|-3",
  percent: "0|30|70|100",
};

export function randomText(part: string, random: Random): string {
  const text = random.pick(GRAMMAR[part]?.split("|") ?? []) ?? "";
  return text.replace(/\{(\w+)\}/g, (_, inner: string) => randomText(inner, random));
}

const NAMES = GRAMMAR.name?.split("|") ?? [];

function randomGame(random: Random): { sheet: string; registry: Registry; patch: Patch } {
  const rows = NAMES.map((name, at) => {
    const [tags, most] = [at % 2 === 0 ? "Wild" : "", at === 5 ? 2 : ""];
    return [name, random.int(4), 1 + random.int(8), tags, most, randomText("ability", random)].join(";");
  });
  const sheet = ["Name;Damage;HP;Tags;Max per team;Ability", ...rows].join("\n");
  const rules = { ...line, teamSize: 2 + random.int(5), minTeamSize: 1, maxTurns: 40 };
  const charm = randomText("sentence", random);
  const registry = new Registry().use(fromSheet(sheet), {
    name: "rules",
    rules,
    traits: [defineAbility("Charm", charm)],
  });
  const patch = { Ape: { maxHp: 1 + random.int(8) }, Bat: { damage: random.int(4), traits: { Charm: {} } } };
  return { sheet: `${sheet}\nCharm: ${charm}`, registry, patch };
}

function randomSlot(random: Random): ChangedSlot<string> {
  const animal = random.pick(NAMES.slice(0, 5)) ?? "";
  const changes = [{}, {}, {}, { traits: { Charm: {} } }, { maxHp: 9, hp: 1 + random.int(9), damage: random.int(6) }];
  return { animal, ...random.pick(changes) };
}

/** All that the lab can learn of a battle. The next roll shows whether as many dice were drawn. */
function endingOf(result: unknown, { teams, usedRandomness }: Pick<LightBoard, "teams" | "usedRandomness">): string {
  const survivors = teams.map((team: UnitTeam) =>
    team.living().map(({ name, damage, hp, maxHp }) => [name, damage, hp, maxHp]),
  );
  const nextRoll = teams.flatMap((team) => team.living())[0]?.random.int(2 ** 30);
  return JSON.stringify({ result, survivors, usedRandomness, nextRoll });
}

/**
 * Plays random battles of the game with this seed on both boards, and throws at the first that differs.
 *
 * @returns How many the light board played. It leaves very long turns to the class engine.
 */
export function compareBoards(seed: number, battles: number): number {
  const random = new Random(seed);
  const { sheet, registry: unpatched, patch } = randomGame(random);
  const [registry, cards] = [unpatched.clone().patch(patch), new Cards(unpatched, () => false).under(patch)];
  const [board, { teamSize }] = [new LightBoard(cards), registry.rules];
  const randomTeam = (): ChangedSlot<string>[] =>
    Array.from({ length: 1 + random.int(teamSize) }, () => randomSlot(random));
  let played = 0;
  for (let battle = 0; battle < battles; battle++) {
    const first = randomTeam();
    const teams = [first, random.chance(1, 8) ? first : randomTeam()];
    const lineup = teams.flatMap((team) =>
      Array.from({ length: teamSize }, (_, at) => (team[at] ? cards.get(team[at].animal, team[at]) : null)),
    );
    const result = board.play(lineup, battle);
    if (!result) continue;
    const game = new Game({ registry, teams, seed: battle });
    const [light, classes] = [endingOf(result, board), endingOf(outcomeOf(game), game)];
    if (light !== classes)
      throw new Error(
        `The boards differ.\n${sheet}\n${JSON.stringify({ patch, teamSize, teams, battle })}\n${light}\n${classes}`,
      );
    played++;
  }
  return played;
}

function outcomeOf(game: Game): unknown {
  try {
    return game.run();
  } catch (error) {
    if (error instanceof WarError) return error.message;
    throw error;
  }
}
