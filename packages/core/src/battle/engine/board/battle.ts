import { Catalog } from "../../../catalog.ts";
import type { AnimalClass } from "../../plugin-api/animal.ts";
import { DEFAULT_RULES } from "../../plugin-api/rules.ts";
import { withMovesOf, type SpecialMove } from "../../plugin-api/special-move.ts";
import type { Status } from "../../plugin-api/status.ts";
import type { LineWatcher } from "../../plugin-api/turns.ts";
import type { TeamNumber } from "../../plugin-api/team.ts";
import { isInForce, type Correction, type OldTurns } from "../../record/old-rules.ts";
import type { Breed } from "../classes/breed.ts";
import { Chain } from "../calls/chain.ts";
import type { Limits } from "../calls/limits.ts";
import { Dice } from "./dice.ts";
import type { Due } from "../timing/due.ts";
import { Fighter } from "./fighter.ts";
import type { EventSink, HeldEvents } from "./held-events.ts";
import { Ruleset } from "../setup/ruleset.ts";
import { Side } from "./side.ts";

/** What all the animals of one game share. */
export class Battle {
  readonly ruleset: Ruleset;
  /** Every animal that has taken part, by instance number. */
  readonly fighters: (Fighter | undefined)[];
  readonly chain: Chain;
  readonly limits: Limits;
  readonly first: Side;
  readonly second: Side;
  readonly dice: Dice;
  /** The turn being played or last played: 0 before the first. */
  turn = 0;
  /** Absent while nobody listens, so that `events?.emit({…})` builds no object. */
  events: EventSink | undefined = undefined;
  // Whether any animal with a reaction has joined, and whether any status has been added. Until then none is looked
  // for, which saves 5% of a stock battle.
  hasReactions = false;
  hasStatuses = false;
  hasAuras = false;
  /** Whether anyone has a hook or waits for an overkill, so that a blow must be followed to its end. */
  hasHooks = false;
  /** Those that a status has kept from attacking in this turn. */
  readonly held: Fighter[] = [];
  isConstructing = false;
  /** Whether the turn's start has been told, and whose turn it is, if anyone's. */
  isTurnOpen = true;
  team: TeamNumber | null = null;
  /** What the starters' constructors and auras did, which is told as turn 1 opens. */
  opening: HeldEvents | undefined = undefined;
  /** During a step: the reactions that have come due, and the last one that it ran. */
  due: Due[] | undefined = undefined;
  lastRun: Due | undefined = undefined;
  /** How many steps have begun. */
  steps = 0;
  /** What the turn rule has asked for: one bit for each reaction that runs at once, word of the lines, and a draw. */
  atOnce = 0;
  watcher: LineWatcher | undefined = undefined;
  isDrawn = false;
  /** Whether the turn rule calls `onBeforeAttack` itself. */
  raisesBeforeAttack = false;
  /** While a status changes damage that is still to be told: the status, and where to note that it ended. */
  modifying: { readonly status: Status; readonly usedUp: Status[] } | undefined = undefined;
  /** The ally that the call at this depth has asked to be credited with its damage. */
  credit: { readonly agent: Fighter; readonly depth: number } | undefined = undefined;
  /** Whether this turn has broken a stalemate in a way that the HPs do not show. */
  hasProgressed = false;
  /** The special moves in force. */
  moves: readonly SpecialMove[];
  private allMoves: readonly SpecialMove[];
  private readonly oldTurns: OldTurns | undefined;
  private readonly stopsAtWipeOut: boolean;

  constructor(ruleset: Ruleset, seed: number, oldTurns?: OldTurns) {
    this.oldTurns = oldTurns;
    this.allMoves = ruleset.moves;
    this.moves = this.follows("traits bring their moves") ? ruleset.moves : ruleset.listedMoves;
    this.ruleset = ruleset;
    this.stopsAtWipeOut = ruleset.rules.stopAtWipeOut;
    this.dice = new Dice(seed);
    this.fighters = new Array<Fighter | undefined>(2 * ruleset.rules.teamSize);
    this.chain = new Chain(this.fighters);
    this.limits = this.chain.limits;
    this.first = new Side(this, 1);
    this.second = new Side(this, 2);
    this.first.enemy = this.second;
    this.second.enemy = this.first;
  }

  /** Whether the rule `stopAtWipeOut` has ended the turn. */
  get isStopped(): boolean {
    return this.stopsAtWipeOut && (this.first.isWipedOut || this.second.isWipedOut);
  }

  /** Whether a correction of the rules holds in this turn. It always does, but in the turns of an old save. */
  follows(correction: Correction): boolean {
    return this.oldTurns === undefined || isInForce(correction, this.oldTurns, this.turn);
  }

  /** Tells that the turn has begun, unless that has been told. */
  openTurn(team: TeamNumber | null): void {
    if (this.isTurnOpen) return;
    this.isTurnOpen = true;
    this.team = team;
    this.events?.emit({ type: "turn-start", turn: this.turn, team });
    if (this.events) this.opening?.passTo(this.events);
    this.opening = undefined;
  }

  /** Adds the special moves that an unregistered class's traits bring. */
  addMovesOf({ families }: Breed): void {
    this.allMoves = withMovesOf(this.allMoves, families, this.ruleset.plugins);
    this.updateMoves();
  }

  updateMoves(): void {
    if (this.follows("traits bring their moves")) this.moves = this.allMoves;
    this.first.forgetFamilies();
    this.second.forgetFamilies();
  }

  /** The instance number of the animal now acting. */
  get source(): number | null {
    return this.chain.actor?.instance ?? null;
  }
}

/** The state of an animal made with `new`, which stands alone in a battle of its own. */
export function loneFighter(Class: AnimalClass): Fighter {
  const ruleset = new Ruleset({
    animals: new Catalog("animal"),
    listedMoves: [],
    traits: [],
    rules: DEFAULT_RULES,
    plugins: [],
  });
  const side = new Battle(ruleset, 0).first;
  // No turn ever comes to renew its allowance.
  side.battle.limits.allow(Infinity);
  const fighter = side.place(new Fighter(ruleset.fielded(Class), side, 0, 0));
  side.markAlive(fighter);
  return fighter;
}
