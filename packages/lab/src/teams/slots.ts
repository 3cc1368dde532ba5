// A slot with changes has a code too, so that any team is a list of numbers. Its HP and damage are digits of that code, and
// only its species and traits are kept in a table. So a million different slots take no more room than a million plain ones.
import { checkTeam, WarError, type ChangedSlot, type NamedSlot, type Registry, type Slot } from "@war/core";
import { EMPTY, FIRST_CHANGED, trimmed, type Changed, type Team } from "./team.ts";

/** A team, as the lab's questions take it. Its animals must be registered. */
export type TeamSlots = readonly (number | string | ChangedSlot<number | string> | null)[];

const FIRST_CODE = 0x10000;
/** A digit is 1 more than its number, or 0 for none. A number that is too large for one stays in the table. */
const [DIGITS, BASE] = [["maxHp", "damage", "hp"] as const, 1024];

/** One job's codes. */
export class SlotCodes {
  /** Whether any team was given with changes or gaps. */
  hasOthers = false;
  readonly #registry: Registry;
  readonly #names: readonly string[];
  readonly #animals = new Map<unknown, number>();
  readonly #kinds: { readonly animal: number; readonly slot: ChangedSlot<string> }[] = [];
  readonly #kindsByText = new Map<string, number>();

  constructor(registry: Registry, names: readonly string[]) {
    [this.#registry, this.#names] = [registry, names];
  }

  /** Refuses a team that the engine would, in its words. */
  encode(team: readonly Slot[]): Team {
    checkTeam(team, this.#registry);
    const { closeRanks, teamSize } = this.#registry.rules;
    const codes = trimmed(team.filter((slot) => slot !== null || !closeRanks).map((slot) => this.#codeOf(slot)));
    this.hasOthers ||= codes.length < teamSize || codes.some((code) => code >= FIRST_CHANGED);
    return codes;
  }

  /** It has as few empty positions at its end as the rules allow. */
  decode(team: Team): NamedSlot[] {
    const length = Math.max(trimmed(team).length, this.#registry.rules.minTeamSize);
    return Array.from({ length }, (_, position) => this.slotOf(team[position] ?? EMPTY));
  }

  slotOf(code: number): NamedSlot {
    if (code < FIRST_CODE) return this.#names[code] ?? null;
    let rest = code - FIRST_CODE;
    const slot: Record<string, unknown> = { ...this.#kindOf(code)?.slot };
    for (const key of DIGITS.toReversed()) {
      if (rest % BASE > 0) slot[key] = (rest % BASE) - 1;
      rest = Math.floor(rest / BASE);
    }
    return slot as unknown as NamedSlot;
  }

  /** The species in a team, as indices into the job's pool. */
  animalsOf(team: Team): number[] {
    return team.filter((code) => code !== EMPTY).map((code) => this.#kindOf(code)?.animal ?? code);
  }

  /**
   * Tasks have 16 bits for a position. `make` builds one's input with `local`, which gives a team in codes of that task's own,
   * and the slots that those stand for go with it.
   */
  forTask<Input extends object>(make: (local: (team: Team) => Team) => Input): Input & { changed?: Changed } {
    if (!this.hasOthers) return make((team) => team);
    const locals = new Map<number, number>();
    const localOf = (code: number): number =>
      code < FIRST_CODE
        ? code
        : (locals.get(code) ?? locals.set(code, FIRST_CHANGED + locals.size).size + FIRST_CHANGED - 1);
    const input = make((team) => team.map(localOf));
    return { ...input, changed: Array.from(locals.keys(), (code) => this.slotOf(code) as ChangedSlot<string>) };
  }

  #kindOf(code: number): { readonly animal: number; readonly slot: ChangedSlot<string> } | undefined {
    return code < FIRST_CODE ? undefined : this.#kinds[Math.floor((code - FIRST_CODE) / BASE ** DIGITS.length)];
  }

  #codeOf(slot: Slot): number {
    if (slot === null) return EMPTY;
    if (typeof slot !== "object") return this.#animalOf(slot);
    const animal = this.#animalOf(slot.animal);
    const kept: Record<string, unknown> = Object.keys(slot.traits ?? {}).length > 0 ? { traits: slot.traits } : {};
    let digits = 0;
    for (const key of DIGITS) {
      const digit = (slot[key] ?? -1) + 1;
      if (digit >= BASE) kept[key] = slot[key];
      digits = digits * BASE + (digit < BASE ? digit : 0);
    }
    const text = JSON.stringify(kept);
    if (digits === 0 && text === "{}") return animal;
    let kind = this.#kindsByText.get(`${animal}${text}`);
    if (kind === undefined) {
      this.#kindsByText.set(`${animal}${text}`, (kind = this.#kinds.length));
      this.#kinds.push({ animal, slot: { animal: this.#names[animal] ?? "", ...(JSON.parse(text) as object) } });
    }
    return FIRST_CODE + kind * BASE ** DIGITS.length + digits;
  }

  #animalOf(reference: Exclude<Slot, object | null> | ChangedSlot["animal"]): number {
    if (typeof reference === "function")
      throw new WarError(
        "invalid-lineup",
        "The lab takes animals by ID or name, and not as classes. Register the class.",
      );
    let animal = this.#animals.get(reference);
    if (animal === undefined)
      this.#animals.set(reference, (animal = this.#names.indexOf(this.#registry.animal(reference).name)));
    return animal;
  }
}
