// Auras are declared, not given. Whenever the board changes, this works out whom each reaches.
import { isList } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import type { Animal } from "../../plugin-api/animal.ts";
import type { Battle } from "./battle.ts";
import { Action } from "../calls/action.ts";
import type { Fighter } from "./fighter.ts";
import { fighterOf } from "../classes/link.ts";
import { addCopies, auraChanges, type HeldAura } from "./reach.ts";
import { updateStats } from "./stats.ts";

export function refreshAuras(battle: Battle): void {
  // Half-made animals cannot be asked. Whoever makes them refreshes afterwards.
  if (battle.isConstructing) return;
  const reaches: { held: HeldAura; reached: readonly Fighter[] }[] = [];
  for (const side of [battle.first, battle.second])
    for (const { ownAuras } of side.standingFighters())
      for (const held of ownAuras) addCopies(reaches, held, held.source.animal, reachedBy(held));
  for (const fighter of battle.fighters) {
    if (fighter === undefined || fighter.isDying) continue;
    const due: HeldAura[] = [];
    for (const { held, reached } of reaches) if (!fighter.isDead && reached.includes(fighter)) due.push(held);
    exchange(fighter, due);
  }
}

function reachedBy({ source, aura }: HeldAura): Fighter[] {
  const mark = source.chain.enterNamed(Action.Rule, source, "aura");
  const animals: unknown = aura.reaches(source.animal);
  if (!isList(animals))
    throw new WarError("plugin-error", `reaches must return a list of animals, not ${show(animals)}.`);
  const reached = animals.map((animal) => fighterOf(animal as Animal));
  source.chain.leave(mark);
  return reached;
}

function exchange(fighter: Fighter, due: readonly HeldAura[]): void {
  const { chain, battle } = fighter;
  for (const { reach, ends, hp } of auraChanges(fighter.auras, due)) {
    const [{ source }, before] = [reach.held, fighter.hp];
    const gift = !battle.follows("an aura returns what it took") ? Math.max(0, hp) : ends ? reach.taken : hp;
    fighter.auras = ends ? fighter.auras.filter((other) => other !== reach) : [...fighter.auras, reach];
    const mark = chain.enterNamed(Action.Rule, source, "aura");
    const { actingTrait } = source;
    source.actingTrait = reach.held.trait.name;
    updateStats(fighter, source.instance, gift, { aura: true, ...(ends && { ends }) });
    source.actingTrait = actingTrait;
    chain.leave(mark);
    reach.taken = Math.max(0, before - fighter.hp);
  }
}
