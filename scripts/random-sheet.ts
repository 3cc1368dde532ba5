// Random games over the whole language, for holding the light board to the class engine.
import { Ability, fromSheet, tavern, Undying } from "@war/abilities";
import {
  defineItem,
  Game,
  line,
  Random,
  Registry,
  WarError,
  type ChangedSlot,
  type Patch,
  type UnitTeam,
} from "@war/core";
import { Cards, LightBoard } from "@war/core/light";

/** `{x}` is one of the texts under `x`. */
const GRAMMAR: Readonly<Record<string, string>> = {
  ability: "{sentence}|{sentence}|{sentence} {sentence}|{sentence} {aura}|{aura}|{passive}|",
  sentence: "{rule}.|{rule}, once.|{rule}, up to {n} times.|{rule}, up to {n} times.",
  passive:
    "It deals {n} more damage{limit}.|It takes {n} less damage{limit}.|It takes {n} less damage, but at least 1{limit}.",
  limit: "|, once|, up to {n} times",
  rule: "{event}, {effect}|{event}, {effect}|{event}, {condition}, {effect}|{hurt}, {verb} the attacker|{about}, {verb} that {ally}",
  event:
    "At the start|Each turn|At the end of each turn|Before attacking|After attacking|After a kill|After an overkill|When {an enemy} dies|When it loses {trait}|{hurt}|{hurt}|{hurt}|{about}|{about}|{about}",
  hurt: "When hurt|On death",
  about:
    "After the {ally} ahead attacks|After an {ally} attacks|When {an ally} dies|When the {ally} ahead dies|When summoned|When {an ally} is summoned|When {an ally} is hurt|When {an ally} loses {trait}",
  condition:
    "if it is alone|if it is in front|if it has less than {n} HP|{percent}% of the time|if it survives|if there is an {side}",
  effect:
    "{verb} {whom}|{verb} {whom}|give {whom} {boon}|deal {n} damage to {whom} {each}|set the {stat} of {whom} to {value}|heal {whom} by {n}|poison {whom} for {n}|{summon}|{summon}",
  verb: "deal {n} damage to|deal {n} damage to|deal damage equal to {amount} to|destroy|stun|shield|give {trait} to|give {trait} to",
  boon: "{gift}|{gift} {each}|{stat} equal to {amount}|+{n} damage or +{n} HP",
  each: "for each {side}|for each other {ally}",
  stat: "damage|HP",
  value: "{n}|{amount}",
  amount: "its {stat}|their {stat}|the {stat} of {one}|{percent}% of {amount}",
  summon: "summon {newcomers}{numbers} {where}",
  newcomers:
    "{name}|a {name}|2 {name}s|as many {name}s as {amount}|a random animal{filter}|a random Wild|2 random Wilds",
  numbers: "|| with {n} damage and {n} HP| with {stat} equal to {amount}| at its level",
  where: "in its place|in its place|at the front|at the back|behind it|for the enemy",
  aura: "While it lives, {placed} have {gift}.|While it lives, {placed} and {placed} have {gift} {each}.",
  gift: "{signed} damage|{signed} HP|{signed} damage and {signed} HP|{signed} HP and {signed} damage",
  whom: "{target}|{target}|{target}|{target} and {target}",
  target: "{placed}|{placed}|a random {side}|2 random {sides}|the {side} with the {extreme}",
  one: "itself|the first {side}|the {ally} behind|the one ahead|a random {side}|the {side} with the {extreme}",
  placed:
    "itself|everyone|all {sides}|all other {tag}allies{filter}|the first {side}|the last {side}|the {ally} ahead|the {ally} behind|the 2 allies ahead|the 2 allies behind|its neighbours|the one ahead",
  ally: "{tag}ally{filter}",
  "an ally": "an ally{filter}|a Wild ally",
  "an enemy": "an enemy{filter}|a Wild enemy",
  side: "{ally}|{tag}enemy{filter}",
  sides: "{tag}allies{filter}|{tag}enemies{filter}",
  filter: "|||||||||| of tier 2| of level 2 or more| with {trait}| without {trait}| other than {name}",
  extreme: "most HP|least HP|most damage|least damage",
  tag: "|||Wild ",
  name: "Ape|Bat|Cod|Doe|Elk|Gnu",
  trait: "Bubble|Bubble|{keyword}|Charm|Fig",
  keyword: "Bubble|Deadly|Cleave|Undying|Bully",
  n: "2|3|5|1/2/4",
  signed: "+1|+2|+4|-1|-3|+1/-2",
  percent: "0|30|70|100",
};

export function randomText(part: string, random: Random): string {
  const text = random.pick(GRAMMAR[part]?.split("|") ?? []) ?? "";
  return text.replace(/\{([\w ]+)\}/g, (_, inner: string) => randomText(inner, random));
}

const NAMES = GRAMMAR.name?.split("|") ?? [];

const MORE_KEYWORDS = { line: [], tavern: ["Taunt", "Twice"] };

function randomGame(random: Random): { sheet: string; registry: Registry; patch: Patch; keywords: string[] } {
  const turn = random.chance(1, 2) ? "line" : "tavern";
  const keywords = [...(GRAMMAR.keyword?.split("|") ?? []), ...MORE_KEYWORDS[turn]];
  const rows = NAMES.map((name, at) => {
    const [tags, most, traits] = [
      at % 2 === 0 ? "Wild" : "",
      at === 5 ? 2 : "",
      random.chance(1, 3) ? random.pick(keywords) : "",
    ];
    return [
      name,
      random.int(4),
      1 + random.int(8),
      1 + (at % 3),
      tags,
      most,
      traits,
      randomText("ability", random),
    ].join(";");
  });
  const sheet = ["Name;Damage;HP;Tier;Tags;Max per team;Traits;Ability", ...rows].join("\n");
  const rules = { ...{ line, tavern }[turn], teamSize: 2 + random.int(5), minTeamSize: 1, maxTurns: 40 };
  const [charm, fig] = [
    `${randomText("sentence", random)} ${randomText("ability", random)}`,
    randomText("passive", random),
  ];
  const items = [defineItem({ name: "Charm" }, Ability(charm)), defineItem({ name: "Fig" }, Ability(fig), Undying())];
  const registry = new Registry().use(fromSheet(sheet), { name: "rules", rules, items });
  const patch = { Ape: { maxHp: 1 + random.int(8) }, Bat: { damage: random.int(4), traits: { Deadly: {} } } };
  return { sheet: `${turn}\n${sheet}\nCharm: ${charm}\nFig: ${fig}`, registry, patch, keywords };
}

function randomSlot(random: Random, keywords: readonly string[]): ChangedSlot<string> {
  const animal = random.pick(NAMES.slice(0, 5)) ?? "";
  const traits = {
    [random.pick([...keywords, "Charm", "Charm", "Fig"]) ?? ""]: {},
    Level: { level: 1 + random.int(4) },
  };
  const changes = [{}, {}, { traits }, { traits }, { maxHp: 9, hp: 1 + random.int(9), damage: random.int(6) }];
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
  const { sheet, registry: unpatched, patch, keywords } = randomGame(random);
  const [registry, cards] = [unpatched.clone().patch(patch), new Cards(unpatched, () => false).under(patch)];
  const [board, { teamSize }] = [new LightBoard(cards), registry.rules];
  const randomTeam = (): ChangedSlot<string>[] =>
    Array.from({ length: 1 + random.int(teamSize) }, () => randomSlot(random, keywords));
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
