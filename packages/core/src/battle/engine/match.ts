import { Emitter } from "../../emitter.ts";
import { WarError } from "../../errors.ts";
import type { BattleEvent, BattleResult } from "../record/events.ts";
import { refreshAuras } from "./board/auras.ts";
import { Battle } from "./board/battle.ts";
import { blame } from "./calls/blame.ts";
import { Fighter } from "./board/fighter.ts";
import { HeldEvents, withContext, type EventSink } from "./board/held-events.ts";
import { ownTurns } from "./timing/own-turns.ts";
import { writeSetup, type Plan, type Setup } from "./setup/plan.ts";
import type { Starters } from "./setup/setup.ts";
import type { Side } from "./board/side.ts";
import { spawn } from "./classes/spawn.ts";
import { hasProgressed } from "./timing/stalemate.ts";
import { endSpentStatuses } from "./actions/status-time.ts";
import { playTurn } from "./timing/turn.ts";

type Listener = (event: BattleEvent) => void;

/** What is behind a {@link Game}: it counts the turns, decides the end, and delivers the events. */
export class Match {
  plan: Plan;
  readonly battle: Battle;
  result: BattleResult | undefined = undefined;
  private idleTurns = 0;
  /** A turn is `ending` while listeners hear that it is over. */
  private phase: "resting" | "playing" | "ending" = "resting";
  private failure: WarError | undefined = undefined;
  private emitter: Emitter<BattleEvent> | undefined = undefined;
  private teller: EventSink | undefined = undefined;
  private readonly play: (battle: Battle) => void;
  private edited = false;
  /** Every change to a battle takes a step, so a count that has moved since this shows an edit. */
  private stepsAtRest: number;

  constructor(plan: Plan) {
    this.plan = plan;
    const battle = (this.battle = new Battle(plan.ruleset, plan.seed, plan.oldTurns));
    field(battle.first, plan.starters[0]);
    field(battle.second, plan.starters[1]);
    const { turns } = plan.ruleset.rules;
    this.play = turns ? ownTurns(turns) : playTurn;
    battle.events = battle.opening = new HeldEvents(battle);
    try {
      const { fighters } = battle;
      for (let instance = 0, end = fighters.length; instance < end; instance++) {
        const fighter = fighters[instance];
        if (fighter) spawn(fighter);
      }
      if (battle.hasAuras) refreshAuras(battle);
    } catch (error) {
      throw blame(error, battle.chain, 0, this.plan);
    }
    battle.events = undefined;
    if (plan.reseeds) this.followReseeds();
    this.stepsAtRest = battle.limits.stepsLeft;
  }

  /** The setup for a replay or a save, which says so if it would not repeat the battle. */
  get recordedSetup(): Setup {
    return { ...writeSetup(this.plan), ...(this.wasEdited && { edited: true }) };
  }

  /** Whether anything but its animals has changed the battle, so that its plan would not play it again. */
  get wasEdited(): boolean {
    return this.edited || (this.phase === "resting" && this.battle.limits.stepsLeft !== this.stepsAtRest);
  }

  on(listener: Listener): () => void {
    if (typeof listener !== "function") throw new WarError("invalid-argument", "A listener must be a function.");
    const { limits } = this.battle;
    return this.subscribe("last", (event) => {
      const steps = limits.stepsLeft;
      listener(event);
      this.edited ||= limits.stepsLeft !== steps;
    });
  }

  /** A recorder hears each event first, before another listener can answer it with events of its own. */
  record(listener: Listener): () => void {
    return this.subscribe("first", listener);
  }

  playTurn(): BattleResult | undefined {
    if (this.failure) throw this.failure;
    if (this.result) throw new WarError("game-over", "This battle is over. Make a new Game to play again.");
    if (this.phase !== "resting")
      throw new WarError("invalid-move", "A turn is being played. Call playTurn() after it.");
    const { battle } = this;
    const turn = ++battle.turn;
    this.edited = this.wasEdited;
    if (this.edited) battle.opening = undefined;

    this.phase = "playing";
    if (this.plan.oldTurns) battle.updateMoves();
    battle.isTurnOpen = false;
    battle.hasProgressed = false;
    battle.limits.allow();
    try {
      this.play(battle);
      if (battle.held.length > 0) endSpentStatuses(battle);
      this.idleTurns = hasProgressed(battle) ? 0 : this.idleTurns + 1;
      if (battle.limits.runaway) throw battle.limits.runaway;
    } catch (error) {
      throw (this.failure = blame(error, battle.chain, turn, this.plan));
    }
    const result = this.outcome();
    if (result) this.result = Object.freeze(result);
    if (this.plan.reseeds) this.followReseeds();
    this.phase = "ending";
    battle.events?.emit({ type: "turn-end", turn, team: battle.team });
    if (result) battle.events?.emit({ type: "end", ...result });
    this.phase = "resting";
    this.stepsAtRest = battle.limits.stepsLeft;
    this.emitter?.rethrow();
    return result;
  }

  /** Refuses a battle that is not between two turns. */
  requireRest(): void {
    if (this.failure) throw this.failure;
    if (this.phase === "playing")
      throw new WarError("invalid-move", "A turn is being played. A battle can be copied or saved only between turns.");
  }

  /** Gives the battle new dice from here on, and puts that in its plan. */
  reseed(seed: number): void {
    const { turn, dice } = this.battle;
    const { plan } = this;
    const earlier = (plan.reseeds ?? []).filter((reseed) => reseed.turn < turn);
    const isUntouched = turn === 0 && !plan.reseeds && !dice.wereUsed;
    this.plan = isUntouched ? { ...plan, seed } : { ...plan, reseeds: [...earlier, { turn, seed }] };
    dice.reseed(seed, turn);
  }

  private followReseeds(): void {
    const { turn, dice } = this.battle;
    const due = this.plan.reseeds?.find((reseed) => reseed.turn === turn);
    if (due) dice.reseed(due.seed, turn);
  }

  private subscribe(place: "first" | "last", listener: Listener): () => void {
    const emitter = (this.emitter ??= new Emitter());
    const unsubscribe = emitter.on(listener, place);
    this.battle.events = this.teller ??= withContext(this.battle, emitter);
    return () => {
      unsubscribe();
      if (emitter.isEmpty) this.battle.events = undefined;
    };
  }

  private outcome(): BattleResult | undefined {
    const { first, second } = this.battle;
    const turns = this.battle.turn;
    if (first.isWipedOut || second.isWipedOut) {
      return { winner: !first.isWipedOut ? 1 : !second.isWipedOut ? 2 : null, reason: "elimination", turns };
    }
    if (this.battle.isDrawn || this.idleTurns >= this.plan.stalemateTurns)
      return { winner: null, reason: "stalemate", turns };
    return turns >= this.plan.maxTurns ? { winner: null, reason: "turn-limit", turns } : undefined;
  }
}

/** Every position is taken before any constructor runs, so that none can summon into a later starter's. */
function field(side: Side, starters: Starters): void {
  for (let position = 0; position < starters.length; position++) {
    const starter = starters[position];
    if (!starter) continue;
    const fighter = side.place(new Fighter(starter, side, position, (side.number - 1) * starters.length + position));
    fighter.hpBeforeTurn = starter.hp;
  }
}
