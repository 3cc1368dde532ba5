// Outside a step an animal dies as it falls. In a step it is dying until the step ends, and all the dying die together.
import { Reaction } from "../../plugin-api/reactions.ts";
import { refreshAuras } from "../board/auras.ts";
import type { Battle } from "../board/battle.ts";
import type { Fighter } from "../board/fighter.ts";
import { lowestPosition } from "../board/positions.ts";
import { leaveLine } from "../board/ranks.ts";
import type { Side } from "../board/side.ts";
import { react, reactAll } from "../timing/reactions.ts";
import { endStatusesFrom, removeStatus } from "./status-list.ts";

/** The parts of one death. Who hears of it is listed as it begins, so that a newcomer never hears of what came before it. */
class Death {
  readonly victim: Fighter;
  private readonly killer: Fighter | undefined;
  private readonly behind: Fighter | undefined;
  private readonly allies: readonly Fighter[] | undefined;
  private readonly enemies: readonly Fighter[] | undefined;
  private readonly statuses: Fighter["statuses"];

  constructor(victim: Fighter) {
    const { side } = victim;
    this.victim = victim;
    this.killer = victim.lastHurtBy;
    this.behind = side.hasReaction(Reaction.onAllyAheadDeath) ? side.behind(victim) : undefined;
    this.allies = side.hasReaction(Reaction.onAllyDeath) ? side.livingFighters() : undefined;
    this.enemies = side.enemy.hasReaction(Reaction.onEnemyDeath) ? side.enemy.livingFighters() : undefined;
    this.statuses = victim.statuses;
  }

  /** Only those that it died with: its onDeath may have revived it, and given it more. */
  dropStatuses(): void {
    if (this.victim.hasStatuses) for (const status of this.statuses) removeStatus(this.victim, status);
  }

  tellVictim(): this {
    react(this.victim, Reaction.onDeath, this.killer?.animal);
    return this;
  }

  tellKiller(): this {
    const { victim, killer } = this;
    if (killer?.side === victim.side.enemy) react(killer, Reaction.onKill, victim.animal);
    return this;
  }

  tellAllies(): void {
    const { victim, behind } = this;
    if (behind?.isDead === false) react(behind, Reaction.onAllyAheadDeath, victim.animal);
    reactAll(this.allies, Reaction.onAllyDeath, victim);
  }

  tellEnemies(): void {
    reactAll(this.enemies, Reaction.onEnemyDeath, this.victim);
  }
}

export function fall(victim: Fighter): void {
  const { battle, side } = victim;
  side.markDying(victim);
  if (battle.due !== undefined) return;
  const death = battle.hasReactions || battle.hasStatuses ? new Death(victim) : undefined;
  record(victim);
  if (side.isLine) leaveLine(victim);
  if (battle.hasAuras) refreshAuras(battle);
  if (death === undefined) return;
  endStatusesFrom(victim);
  death.tellVictim();
  death.dropStatuses();
  death.tellKiller();
  death.tellAllies();
  death.tellEnemies();
}

/** Ends a step. The reactions to the deaths come due from front to back. */
export function buryDying(battle: Battle): void {
  const { first, second } = battle;
  const deaths: Death[] = [];
  for (let rest = first.dying | second.dying; rest !== 0; rest &= rest - 1) {
    const ours = deathAt(first, lowestPosition(rest), deaths);
    const theirs = deathAt(second, lowestPosition(rest), deaths);
    // Each team hears of its own death first, so that neither seat's order differs from the other's.
    ours?.tellVictim().tellAllies();
    theirs?.tellVictim().tellAllies();
    ours?.tellKiller().tellEnemies();
    theirs?.tellKiller().tellEnemies();
  }
  for (const { victim } of deaths) record(victim);
  for (const death of deaths) {
    endStatusesFrom(death.victim);
    death.dropStatuses();
    if (death.victim.side.isLine) leaveLine(death.victim);
  }
  battle.hasProgressed = true;
  if (battle.hasAuras) refreshAuras(battle);
}

/** Begins the death of the one at a position, if it is dying, and adds that to the list. */
function deathAt({ fighters }: Side, position: number, deaths: Death[]): Death | undefined {
  const victim = fighters[position];
  return victim?.isDying ? deaths[deaths.push(new Death(victim)) - 1] : undefined;
}

function record(victim: Fighter): void {
  victim.side.markDead(victim);
  victim.battle.events?.emit({ type: "death", source: victim.lastHurtBy?.instance ?? null, target: victim.instance });
}
