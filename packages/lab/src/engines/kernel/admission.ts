// The allow-list. A battle goes to the kernel only if everything in it is known to be modelled there.
import {
  RULES_VERSION,
  speciesOf,
  traitsOf,
  type AnimalClass,
  type Registry,
  type Rules,
  type SpecialMove,
  type Species,
} from "@war/core";
import { LANE_MAX, MAX_TURNS, STALEMATE_TURNS, TEAM } from "../../../assembly/layout.ts";
import type { SlowPath } from "../../options/options.ts";
import { probeLineups } from "../../teams/probes.ts";
import { Kernel } from "./kernel.ts";
import { foreignTrait, ownCode, stockMoves } from "../../game/own-code.ts";
import { enginesAgree } from "./spot-check.ts";
import { MODELLED_RULES } from "../../game/stock.ts";
import { compileTables, greatestRevenge, strongestBlow, type Tables } from "./tables.ts";

export interface Admission {
  readonly tables: Tables;
  readonly slowPath: readonly SlowPath[];
  /** Whether it takes every full team of plain animals. */
  readonly takesAll: boolean;
  /** Whether the kernel can play the team whose five codes start at `at`. */
  readonly takes: (teams: Uint16Array, at: number) => boolean;
  /**
   * The admission of the same registry once it is patched. A patch brings no code but that of the traits it adds, so
   * nobody's source is read again, and no trial battle is played.
   */
  readonly afterPatch: (patched: Registry) => Admission;
}

/** What is known of a registry's code, which holds whatever its numbers are. */
interface Findings {
  readonly names: readonly string[];
  /** For each animal, why it stays off the kernel, if it does. */
  readonly problems: readonly (string | undefined)[];
  /** The special moves that the kernel models. */
  readonly moves: readonly SpecialMove[];
}

/** An animal is one byte there. */
const MOST_ANIMALS = 255;

/** Says which battles the kernel may play. It gets none unless it first matches the class engine on a few of them. */
export function admit(registry: Registry, names: readonly string[], engine: "auto" | "classes"): Admission {
  const moves = stockMoves(registry);
  const refuseAll = (reason: string): Admission =>
    allowList(registry, { names, moves, problems: names.map(() => reason) });
  const reason =
    engine === "classes" ? "the class engine was asked for" : (rulesProblem(registry.rules) ?? kernelProblem());
  if (reason) return refuseAll(reason);

  const problems = names.map((name, animal) =>
    animal < MOST_ANIMALS ? ownCode(registry.animal(name).Class) : `the kernel takes the first ${MOST_ANIMALS} animals`,
  );
  const admission = allowList(registry, { names, moves, problems });
  const { tables, slowPath, takes } = admission;
  const caps = names.map((name) =>
    slowPath.some((slow) => slow.name === name) ? 0 : (speciesOf(registry.animal(name).Class).maxPerTeam ?? TEAM),
  );
  const lineups = probeLineups(registry, { names, caps }).filter((lineup) => takes(lineup, 0) && takes(lineup, TEAM));
  return enginesAgree(registry, names, tables, lineups)
    ? admission
    : refuseAll("the kernel and the class engine disagreed on a trial battle");
}

function allowList(registry: Registry, findings: Findings): Admission {
  const { names, problems, moves } = findings;
  const classes = names.map((name) => registry.animal(name).Class);
  const reasons = classes.map(
    (Class, animal) => problems[animal] ?? foreignTrait(Class) ?? laneProblem(Class, speciesOf(Class)),
  );
  const foreignMoves = registry.specialMoves
    .filter((move) => !moves.includes(move))
    .map((move) => ({
      move,
      members: classes.map((Class, animal) => !reasons[animal] && Class.prototype instanceof move.family),
    }))
    .filter(({ members }) => members.includes(true));
  const hasOwnRules = rulesProblem(registry.rules) !== undefined;
  const unavoidable = classes.map(
    (Class, animal) => hasOwnRules || animal >= MOST_ANIMALS || traitsOf(Class).some(({ trait }) => trait.inborn),
  );
  const slowPath = [
    ...names.flatMap((name, animal) =>
      reasons[animal] ? [{ name, reason: reasons[animal], ...(unavoidable[animal] && { unavoidable: true }) }] : [],
    ),
    ...foreignMoves.map(({ move }) => ({
      name: move.name,
      reason: `it is not a stock move, and ${move.needs} ${move.family.name} animals can fire it`,
    })),
  ];

  const isSlow = reasons.map(Boolean);
  const count = (flags: readonly boolean[], teams: Uint16Array, at: number): number => {
    let total = 0;
    for (let position = 0; position < TEAM; position++) if (flags[teams[at + position] ?? 0]) total++;
    return total;
  };
  return {
    tables: compileTables(
      classes.slice(0, MOST_ANIMALS).map((Class, animal) => (isSlow[animal] ? undefined : Class)),
      moves,
    ),
    slowPath,
    takesAll: slowPath.length === 0,
    takes(teams, at) {
      // The code of an empty position or a changed slot is past the end of the list.
      for (let position = 0; position < TEAM; position++) if (isSlow[teams[at + position] ?? 0] !== false) return false;
      for (const { move, members } of foreignMoves) if (count(members, teams, at) >= move.needs) return false;
      return true;
    },
    afterPatch: (patched) => allowList(patched, findings),
  };
}

/** What each rule must be for the kernel. Those that only decide which teams meet may be anything. */
const MODELLED: Omit<Rules, "budget" | "minTeamSize" | "shop"> = {
  teamSize: TEAM,
  stopAtWipeOut: false,
  attackers: undefined,
  closeRanks: false,
  turns: undefined,
  maxTurns: MAX_TURNS,
  stalemateTurns: STALEMATE_TURNS,
};

function rulesProblem({ budget, minTeamSize, shop, ...rules }: Rules): string | undefined {
  const own = (Object.keys(rules) as (keyof typeof MODELLED)[]).filter((rule) => rules[rule] !== MODELLED[rule]);
  return own.length > 0 ? `the kernel plays only Animal War's rules, and this game sets ${own.join(", ")}` : undefined;
}

function kernelProblem(): string | undefined {
  if (RULES_VERSION !== MODELLED_RULES)
    return `the kernel was built for rules version ${MODELLED_RULES}, not ${RULES_VERSION}`;
  return Kernel.problem();
}

export function laneProblem(
  Class: AnimalClass,
  { maxHp, damage }: Pick<Species, "maxHp" | "damage">,
): string | undefined {
  if (maxHp > LANE_MAX) return `its max HP is over ${LANE_MAX}`;
  if (greatestRevenge(Class) > LANE_MAX) return `its revenge can be over ${LANE_MAX}`;
  return strongestBlow(Class, damage) > LANE_MAX ? `its damage can be over ${LANE_MAX}` : undefined;
}
