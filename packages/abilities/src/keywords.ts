// The ready-made traits. A game's own trait of the same name takes the place of any of them.
import {
  allyAhead,
  allyBehind,
  defineTrait,
  Level,
  line,
  profileOf,
  type Family,
  type Rules,
  type Trait,
  type TraitDefinition,
  type TraitReactions,
} from "@war/core";

function keyword(
  name: string,
  description: string,
  reactions: TraitReactions,
  more: Partial<TraitDefinition<object, unknown>> = {},
): Trait {
  return defineTrait({
    name,
    readyMade: true,
    light: true,
    defaults: {},
    describe: () => description,
    reactions: () => reactions,
    ...more,
  });
}

/** A keyword that only a turn rule acts on. A game's own turn may do so, but neither Animal War's nor the line does. */
function forTheTavern(name: string, description: string): Trait {
  const refuses = ({ turns }: Rules): string | undefined =>
    turns === undefined || turns === line.turns
      ? `${name} would do nothing under ${turns ? "line" : "Animal War's turn"}, where positions decide who attacks whom. Use the turn tavern, or take ${name} out.`
      : undefined;
  return keyword(name, description, {}, { refuses });
}

/**
 * Stops all of the next damage above 0, and is then lost.
 *
 * @function
 */
export const Bubble: Trait = keyword("Bubble", "stops the next damage", {
  blocks(animal, _counts, _damage, { name }) {
    animal.allies.take(animal, name);
    return 0;
  },
});

/**
 * Destroys whatever its blows hurt.
 *
 * @function
 */
export const Deadly: Trait = keyword("Deadly", "destroys whatever its blows hurt", {
  wounds: () => Number.MAX_SAFE_INTEGER,
});

/**
 * Its attacks also strike the target's neighbours: the one ahead, and then the one behind.
 *
 * @function
 */
export const Cleave: Trait = keyword("Cleave", "also strikes its target's neighbours", {
  spreads(_animal, _counts, targets) {
    const [target] = targets;
    return target ? [...targets, allyAhead(target), allyBehind(target)].filter((each) => each !== undefined) : targets;
  },
});

/**
 * After its "On death", a plain one of its kind and level takes its place, with 1 HP and without Undying.
 *
 * @function
 */
export const Undying: Trait = keyword("Undying", "comes back once, with 1 HP", {
  afterDeath(animal) {
    const traits = profileOf(animal).levelTraits;
    animal.allies.summon(animal, animal.position, { hp: 1, without: "Undying", ...(traits && { traits }) });
  },
});

/**
 * Attacks a random one of the enemies with the least damage, whatever taunts.
 *
 * @function
 */
export const Bully: Trait = keyword("Bully", "attacks the enemy with the least damage", {
  aims(animal, _counts, target) {
    const enemies = animal.enemies.living();
    const least = enemies.reduce((lowest, { damage }) => Math.min(lowest, damage), Infinity);
    const weakest = enemies.filter(({ damage }) => damage === least);
    return (weakest.length > 1 ? animal.random.pick(weakest) : weakest[0]) ?? target;
  },
});

/**
 * In the {@link tavern}, it is attacked before any ally that lacks it.
 *
 * @function
 */
export const Taunt: Trait = forTheTavern("Taunt", "is attacked first");

/**
 * In the {@link tavern}, it attacks again if it still lives.
 *
 * @function
 */
export const Twice: Trait = forTheTavern("Twice", "attacks twice");

export const READY_MADE: readonly Family[] = [Level, Bubble, Deadly, Cleave, Undying, Bully, Taunt, Twice];
