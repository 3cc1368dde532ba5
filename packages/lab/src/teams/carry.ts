import { speciesOf, traitsOf, type AnimalClass, type ChangedSlot, type Registry } from "@war/core";

/**
 * A slot of one version of a game, as it would be in another. Its own numbers would hide an edit of its species, so each keeps
 * its difference from the species instead: a Boar that grew from 18 HP to 20 has 14 where Boars have 12.
 */
export function carry<Slot extends ChangedSlot<number | string>>(slot: Slot, from: Registry, to: Registry): Slot {
  const [Before, After] = [from, to].map((registry) => registry.findAnimal(slot.animal)?.Class);
  if (!Before || !After) return slot;
  const [old, now] = [speciesOf(Before), speciesOf(After)];
  const { maxHp, damage, hp, traits } = slot;
  // HP moves with max HP, so that a wound stays the same.
  const health = (value: number): number => Math.max(1, value + now.maxHp - old.maxHp);
  return {
    ...slot,
    ...(maxHp !== undefined && { maxHp: health(maxHp) }),
    ...(hp !== undefined && { hp: health(hp) }),
    ...(damage !== undefined && { damage: Math.max(0, damage + now.damage - old.damage) }),
    ...(traits && { traits: carryTraits(traits, Before, After) }),
  };
}

function carryTraits(traits: NonNullable<ChangedSlot["traits"]>, Before: AnimalClass, After: AnimalClass): object {
  const carried = { ...traits };
  for (const { trait, options } of traitsOf(After)) {
    const old = traitsOf(Before).find((held) => held.trait.name === trait.name)?.options;
    for (const [key, { min, max }] of Object.entries(trait.ranges)) {
      const moved = Number(traits[trait.name]?.[key]) + Number(options[key]) - Number(old?.[key]);
      if (!Number.isNaN(moved))
        carried[trait.name] = { ...carried[trait.name], [key]: Math.max(min, Math.min(max, moved)) };
    }
  }
  return carried;
}
