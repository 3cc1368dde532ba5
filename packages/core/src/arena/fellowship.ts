import { WarError } from "../errors.ts";
import { plural, quote, show } from "../text.ts";
import { Hit } from "./hit.ts";
import { asHit, guarded, Player } from "./player.ts";

export const MAX_MEMBERS = 5;

/** Sets a Fellowship's members with no checks, for the arena's own merges and for undoing a fight. */
export let setMembers: (fellowship: Fellowship, members: readonly Player[]) => void;

/** For a Fellowship in an arena: asks that arena to admit a new member, which it may refuse by throwing. */
export const gatekeepers = new WeakMap<Fellowship, (player: Player) => void>();

/** Two to five standalone players of one army, who move and fight as one. */
export class Fellowship extends Player {
  #members: readonly Player[] = [];

  static {
    setMembers = (fellowship, members) => {
      fellowship.#members = Object.freeze(members);
    };
  }

  /**
   * Makes a Fellowship of two.
   *
   * @throws {@link WarError} `invalid-player` unless they are two different, living, standalone players of `army`.
   */
  constructor(army: string, first: Player, second: Player) {
    super("", army);
    this.addPlayer(first);
    this.addPlayer(second);
  }

  /** Its living members, in order. */
  get members(): readonly Player[] {
    return this.#members;
  }

  /** Its members' names as `[a,b,c]`, never cut. */
  override get name(): string {
    return `[${this.#members.map(({ name }) => name).join(",")}]`;
  }

  /** The total of its members' moral. */
  override get moral(): number {
    return this.#members.reduce((sum, { moral }) => sum + moral, 0);
  }

  /** The total of its members' health. */
  override get health(): number {
    return this.#members.reduce((sum, { health }) => sum + health, 0);
  }

  /**
   * Adds a living, standalone player of its army as the last member.
   *
   * @throws {@link WarError} `invalid-player` for any other player, or if there are five members already; and
   * `invalid-placement` if the Fellowship's arena is full or holds the player already.
   */
  addPlayer(player: Player): void {
    const problem = this.#objection(player);
    if (problem) throw new WarError("invalid-player", problem);
    gatekeepers.get(this)?.(player);
    setMembers(this, [...this.#members, player]);
  }

  /** True. */
  override isFellowship(): this is Fellowship {
    return true;
  }

  /** The sum of every member's attack, so each pays for its own. */
  override attack(): Hit {
    return total(this.#members.map((member) => guarded(member, "attack", () => asHit(member.attack()))));
  }

  /** The sum of its members' attack powers. */
  override attackPower(): Hit {
    return total(this.#members.map((member) => member.attackPower()));
  }

  /**
   * The hit falls wholly on the member who lets least through, the earliest in a tie. A member who dies leaves.
   *
   * @returns Whether no member is left.
   */
  override defense(hit: Hit): boolean {
    const { member } = this.#bestDefence(hit);
    if (member) guarded(member, "defense", () => member.defense(hit));
    setMembers(
      this,
      this.#members.filter(({ isDead }) => !isDead),
    );
    return this.isDead;
  }

  /** What its best defender lets through. */
  override defensePower(hit: Hit): Hit {
    return this.#bestDefence(hit).through;
  }

  /** Rests every member. */
  override rest(): void {
    for (const member of this.#members) member.rest();
  }

  #bestDefence(hit: Hit): { member?: Player; through: Hit } {
    let best: { member?: Player; through: Hit } = { through: hit };
    for (const member of this.#members) {
      const through = member.defensePower(hit);
      if (!best.member || through.spell + through.strength < best.through.spell + best.through.strength) {
        best = { member, through };
      }
    }
    return best;
  }

  #objection(player: unknown): string | undefined {
    if (!(player instanceof Player) || player.isFellowship()) {
      return `A Fellowship's members must be standalone players, but got ${show(player)}.`;
    }
    const who = quote(player.name);
    if (player.army !== this.army)
      return `${who} is from ${quote(player.army)}, and cannot join a Fellowship of ${quote(this.army)}.`;
    if (player.isDead) return `${who} is dead, and cannot join a Fellowship.`;
    if (this.#members.includes(player)) return `${who} is in this Fellowship already.`;
    if (this.#members.length >= MAX_MEMBERS)
      return `A Fellowship holds at most ${plural(MAX_MEMBERS, "player")}, so ${who} cannot join.`;
    return undefined;
  }
}

/** The standalone players that a player consists of. */
export function membersOf(player: Player): readonly Player[] {
  return player.isFellowship() ? player.members : [player];
}

function total(hits: readonly Hit[]): Hit {
  return hits.reduce((sum, hit) => new Hit(sum.spell + hit.spell, sum.strength + hit.strength), new Hit(0, 0));
}
