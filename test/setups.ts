// Random legal setups for any registry: wounded, changed and empty slots, within its team size and budget.
import { Taunt, tavern, Twice } from "@war/abilities";
import fc from "fast-check";

const some = (min, max) => fc.integer({ min, max });

/** The line and Animal War's turn refuse these keywords. */
const FOR_THE_TAVERN = [Taunt, Twice];

function slots(registry) {
  const pool = registry.animals.filter(({ Class }) => !Class.species.summonOnly);
  const traits = registry.traits.filter(
    (each) => registry.rules.turns === tavern.turns || !FOR_THE_TAVERN.includes(each),
  );
  // Small options keep a battle going for more than a turn.
  const trait = fc.constantFrom(...traits).chain(({ name, ranges }) => {
    const options = Object.entries(ranges).map(([key, { min, max }]) => [key, some(min, Math.min(max, min + 12))]);
    return fc.record({ [name]: fc.record(Object.fromEntries(options)) });
  });
  const changes = fc.record({ maxHp: some(1, 60), damage: some(0, 9), traits: trait }, { requiredKeys: [] });
  return fc.constantFrom(...pool).chain(({ name: animal, Class }) => {
    const wounded = (slot) => some(1, slot.maxHp ?? Class.species.maxHp).map((hp) => ({ ...slot, hp }));
    const changed = changes.map((each) => ({ animal, ...each }));
    return fc.oneof(
      { weight: 6, arbitrary: fc.constant(animal) },
      { weight: 2, arbitrary: wounded({ animal }) },
      changed,
      changed.chain(wounded),
      fc.constant(null),
    );
  });
}

/** Empties each slot that would take the team over its budget, or over a species' limit. */
function legal(registry, team) {
  const kept = [];
  return team.map((slot) => {
    if (slot === null) return null;
    const { species } = registry.animal(slot.animal ?? slot).Class;
    const cost = [...kept, species].reduce((sum, { cost = 0 }) => sum + cost, 0);
    const copies = kept.filter((other) => other === species).length;
    if (cost > (registry.rules.budget ?? Infinity) || copies === species.maxPerTeam) return null;
    kept.push(species);
    return slot;
  });
}

/** The options of a game, with one of `registries` as its `registry`. */
export function setups(registries) {
  return fc.oneof(
    ...registries.map((registry) => {
      const size = registry.rules.teamSize;
      const team = fc
        .array(slots(registry), { minLength: size, maxLength: size })
        .map((each) => legal(registry, each))
        .filter((each) => each.some(Boolean));
      return fc.record({ teams: fc.tuple(team, team), seed: fc.nat() }).map((setup) => ({ registry, ...setup }));
    }),
  );
}
