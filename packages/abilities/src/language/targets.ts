import { allyAhead, allyBehind, type Phrase, type Unit, type UnitTeam } from "@war/core";
import { always, defineTarget, onlyIn, type Gaps } from "./phrase.ts";

type Test = (unit: Unit) => boolean;

const BY_PLACE = { needs: "nothing" } as const;
const BY_LOT = { needs: "dice" } as const;

/** The first living one that fits, going from a position towards the back, or with a `step` of -1 the front. */
function seek(team: UnitTeam, from: number, step: 1 | -1, fits: Test): Unit | undefined {
  for (let position = from, { size } = team; position >= 0 && position < size; position += step) {
    const unit = team.at(position);
    if (unit !== undefined && !unit.isDead && (fits === always || fits(unit))) return unit;
  }
  return undefined;
}

/** The nearest few in one direction. */
function row(
  self: Unit,
  next: (unit: Unit, fits: Test) => Unit | undefined,
  { fits, targets }: Gaps<"{targets} {tag}">,
): Unit[] {
  const units = [];
  for (let unit = next(self, fits); unit && units.length < targets; unit = next(unit, fits)) units.push(unit);
  return units;
}

export function members(team: UnitTeam, fits: Test, but?: Unit): Unit[] {
  if (fits === always && but?.allies !== team) return team.living();
  const units = [];
  for (const unit of team.living()) if (unit !== but && (fits === always || fits(unit))) units.push(unit);
  return units;
}

/** Never itself. With no choice to make it rolls no dice, so that the battle stays exact. */
function atRandom(self: Unit, team: UnitTeam, fits: Test, count: number): Unit | Unit[] | undefined {
  const units = members(team, fits, self);
  if (units.length <= count) return units;
  if (count === 1) return units[self.random.int(units.length)];
  const chosen: Unit[] = [];
  while (chosen.length < count) chosen.push(...units.splice(self.random.int(units.length), 1));
  return chosen;
}

/** The first of those with the highest score, but never itself. */
function best(self: Unit, team: UnitTeam, fits: Test, stat: "hp" | "damage", sign: number): Unit | undefined {
  let found: Unit | undefined;
  for (let position = 0, { size } = team; position < size; position++) {
    const unit = team.at(position);
    if (unit === undefined || unit.isDead || unit === self || (fits !== always && !fits(unit))) continue;
    if (found === undefined || sign * (stat === "hp" ? unit.hp - found.hp : unit.damage - found.damage) > 0)
      found = unit;
  }
  return found;
}

const EXTREMES = [
  ["most HP", "hp", 1],
  ["least HP", "hp", -1],
  ["most damage", "damage", 1],
  ["least damage", "damage", -1],
] as const;

/** The phrases that allies and enemies share. */
function among(one: string, many: string): Phrase[] {
  const teamOf = (self: Unit): UnitTeam => (one === "ally" ? self.allies : self.enemies);
  return [
    defineTarget(`all {tag} ${many} {filters}`, (self, { fits }) => members(teamOf(self), fits), BY_PLACE),
    defineTarget(`the first {tag} ${one} {filters}`, (self, { fits }) => seek(teamOf(self), 0, 1, fits), BY_PLACE),
    defineTarget(
      `the last {tag} ${one} {filters}`,
      (self, { fits }) => seek(teamOf(self), self.allies.size - 1, -1, fits),
      BY_PLACE,
    ),
    defineTarget(`a random {tag} ${one} {filters}`, (self, { fits }) => atRandom(self, teamOf(self), fits, 1), BY_LOT),
    defineTarget(
      `{targets} random {tag} ${one}|${many} {filters}`,
      (self, { fits, targets }) => atRandom(self, teamOf(self), fits, targets),
      BY_LOT,
    ),
    ...EXTREMES.map(([extreme, stat, sign]) =>
      defineTarget(`the {tag} ${one} {filters} with the ${extreme}`, (self, { fits }) =>
        best(self, teamOf(self), fits, stat, sign),
      ),
    ),
  ];
}

export const TARGETS = [
  defineTarget("itself", (self) => self, BY_PLACE),
  defineTarget("the attacker", (_self, _gaps, attacker) => attacker, { needs: "the attacker" }),
  defineTarget("that {tag} ally {filters}", (self, { fits }, ally = self) => (fits(ally) ? ally : undefined), {
    needs: "that ally",
  }),
  defineTarget("all other {tag} allies {filters}", (self, { fits }) => members(self.allies, fits, self), BY_PLACE),
  ...onlyIn(
    "a battle",
    defineTarget("everyone", (self) => [...self.allies.living(), ...self.enemies.living()], BY_PLACE),
  ),
  defineTarget("the {tag} ally {filters} ahead", (self, { fits }) => allyAhead(self, fits), BY_PLACE),
  defineTarget("the {tag} ally {filters} behind", (self, { fits }) => allyBehind(self, fits), BY_PLACE),
  defineTarget("the {targets} {tag} ally|allies {filters} ahead", (self, gaps) => row(self, allyAhead, gaps), BY_PLACE),
  defineTarget(
    "the {targets} {tag} ally|allies {filters} behind",
    (self, gaps) => row(self, allyBehind, gaps),
    BY_PLACE,
  ),
  defineTarget("its neighbours", (self) => [allyAhead(self), allyBehind(self)].filter((ally) => !!ally), BY_PLACE),
  defineTarget("the one ahead", (self) => allyAhead(self) ?? seek(self.enemies, 0, 1, always), BY_PLACE),
  ...among("ally", "allies"),
  ...onlyIn("a battle", ...among("enemy", "enemies")),
];
