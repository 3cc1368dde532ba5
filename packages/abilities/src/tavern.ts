import {
  profileOf,
  type BattleControls,
  type DueReaction,
  type LineWatcher,
  type Rules,
  type Unit,
  type UnitTeam,
} from "@war/core";

/**
 * The rules of a battle in which the teams take turns, and one animal attacks a random enemy, who strikes back.
 *
 * - The team with more animals starts, or in a tie a coin decides.
 * - A team's animals attack in rotation, from the front. Those with no damage are passed over, and if both teams pass the
 *   battle is a draw.
 * - The target is a random enemy with {@link Taunt}, or with none any enemy. It strikes back even as it dies.
 * - Reactions to hurts, lost traits, overkills and summons run at once. Deaths come in rounds, the attacking team's first.
 *
 * @example
 * ```ts
 * import { fromSheet, tavern } from "@war/abilities";
 * import { Game, Registry } from "@war/core";
 *
 * const cards = fromSheet("Name,Damage,HP,Traits\nAdder,1,1,Deadly\nYak,9,9,Bubble");
 * const registry = new Registry().use(cards, { name: "rules", rules: { ...tavern, minTeamSize: 1 } });
 * console.log(new Game({ registry, teams: [["Adder", "Adder"], ["Yak"]] }).run().winner); // null
 * ```
 */
export const tavern: Pick<Rules, "closeRanks" | "turns"> = {
  closeRanks: true,
  turns: Object.assign(turns, { light: true }),
};

const AT_ONCE = [
  "onHurt",
  "onAllyHurt",
  "onTraitLost",
  "onAllyTraitLost",
  "onOverkill",
  "onSummoned",
  "onAllySummoned",
] as const;

function* turns(battle: BattleControls<Unit>): Generator<undefined, never> {
  const rotation = new Rotation();
  battle.runAtOnce(AT_ONCE);
  battle.watchLines(rotation);
  const [first, second] = battle.teams;
  const lead = first.living().length - second.living().length;
  let team = lead < 0 || (lead === 0 && battle.random.chance(1, 2)) ? second : first;
  let attacker: Unit | undefined;
  let round: readonly DueReaction<Unit>[];

  const playDue = (): void => playRound(round, team);
  const settle = (task: () => void): void => {
    if (!battle.isOver) for (round = battle.step(task); round.length > 0;) round = battle.step(playDue);
  };
  const begin = (): void => battle.raise("onTurnStart", team);
  const prepare = (): void => attacker && battle.raise("onBeforeAttack", [attacker]);
  const strike = (): void => {
    if (attacker && !attack(battle, attacker)) attacker = undefined;
  };
  const end = (): void => battle.raise("onTurnEnd", team);
  const tick = (): void => battle.tick(team);

  for (let passes = 0; ; team = team === first ? second : first) {
    battle.giveTurnTo(team);
    if (battle.turn === 1) settle(() => battle.raise("onBattleStart"));
    settle(begin);
    attacker = rotation.next(team);
    passes = attacker ? 0 : passes + 1;
    if (passes === 2) battle.callDraw();
    for (
      let attacks = attacker && profileOf(attacker).has("Twice") ? 2 : 1;
      attacks > 0 && attacker?.isDead === false;
      attacks--
    ) {
      settle(prepare);
      settle(strike);
    }
    if (battle.hasSpecialMove(team)) settle(() => battle.playSpecialMoves(team));
    settle(end);
    settle(tick);
    yield;
  }
}

/** Returns whether it struck anyone. The first that it strikes answers with the damage that it had beforehand. */
function attack(battle: BattleControls<Unit>, attacker: Unit): boolean {
  const enemies = attacker.enemies.living();
  const taunts: Unit[] = [];
  const damages = enemies.map((enemy) => {
    if (profileOf(enemy).has("Taunt")) taunts.push(enemy);
    return enemy.damage;
  });
  const choices = taunts.length > 0 ? taunts : enemies;
  const target = choices[choices.length > 1 ? battle.random.int(choices.length) : 0];
  const strikeBack = (struck: readonly Unit[]): void => {
    if (struck[0]) battle.strikeBack(struck[0], attacker, damages[enemies.indexOf(struck[0])]);
  };
  return battle.attack(attacker, target, strikeBack).length > 0;
}

/** Runs what is due: first what is not about a death, then the deaths of the attacking team, and then the other's. */
function playRound(round: readonly DueReaction<Unit>[], attacking: UnitTeam): void {
  for (let rank = 0; rank < 3; rank++) {
    for (const due of round) {
      const { victim } = due;
      if (rank !== (victim === undefined ? 0 : victim.allies === attacking ? 1 : 2)) continue;
      if (!(due.reaction === "onAllyDeath" && due.animal.isDead)) due.run();
    }
  }
}

/** Whose turn it is in each team, as a position that follows the changes of the line. */
class Rotation implements LineWatcher<Unit> {
  /** By the team's number. */
  readonly #pointers: [unknown, number, number] = [undefined, 0, 0];

  /** The first animal with damage from the pointer on, wrapping round. The pointer moves past it. */
  next(team: UnitTeam): Unit | undefined {
    const units = team.living();
    const pointer = this.#pointers[team.number];
    for (let offset = 0; offset < units.length; offset++) {
      const position = ((pointer < units.length ? pointer : 0) + offset) % units.length;
      if (units[position]?.damage === 0) continue;
      this.#pointers[team.number] = position + 1;
      return units[position];
    }
    return undefined;
  }

  joined({ number }: UnitTeam, position: number): void {
    if (position < this.#pointers[number]) this.#pointers[number]++;
  }

  /** A pointer past the end stays. */
  left({ number }: UnitTeam, position: number, length: number): void {
    if (position < this.#pointers[number] && this.#pointers[number] < length) this.#pointers[number]--;
  }
}
