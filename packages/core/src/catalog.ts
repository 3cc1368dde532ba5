import { checkName, whole } from "./checks.ts";
import { WarError } from "./errors.ts";
import { foldCase, isNumeric, nameKey, nearestName } from "./names.ts";
import { show } from "./text.ts";

/** A class as a {@link Registry} holds it. */
export interface Entry<Class> {
  /** Its ID. Animals and player types are numbered separately. */
  readonly id: number;
  /** The name it is found and printed under. */
  readonly name: string;
  /** The class itself. */
  readonly Class: Class;
  /** The name of the plugin that brought it, if one did. */
  readonly plugin: string | undefined;
}

interface Claim<Class> {
  readonly Class: Class;
  readonly id: number;
  readonly isReplaced: boolean;
}

const FIRST_FREE_ID = 100;

/** One ID space of a registry. */
export class Catalog<Class> {
  readonly #noun: "animal" | "player";
  #byId = new Map<number, Entry<Class>>();
  #byName = new Map<string, Entry<Class>>();
  /** The IDs that each loose spelling fits. */
  #byKey = new Map<string, readonly number[]>();
  /** Every class that was ever given an entry, the replaced included. */
  #claims: readonly Claim<Class>[] = [];

  constructor(noun: "animal" | "player") {
    this.#noun = noun;
  }

  clone(): Catalog<Class> {
    const copy = new Catalog<Class>(this.#noun);
    copy.#byId = new Map(this.#byId);
    copy.#byName = new Map(this.#byName);
    copy.#byKey = new Map(this.#byKey);
    copy.#claims = this.#claims;
    return copy;
  }

  list(): Entry<Class>[] {
    return [...this.#byId.values()].sort((a, b) => a.id - b.id);
  }

  find(reference: number | string): Entry<Class> | undefined {
    if (typeof reference !== "string") return this.#byId.get(reference);
    const text = reference.trim();
    if (isNumeric(text)) return this.#byId.get(Number(text));
    const spelt = this.#byName.get(text.toLowerCase()) ?? this.#byName.get(foldCase(text));
    if (spelt) return spelt;
    const fits = this.#fitting(text);
    return fits.length === 1 ? fits[0] : undefined;
  }

  get(reference: number | string): Entry<Class> {
    const entry = this.find(reference);
    if (entry) return entry;
    const subject = String(reference);
    const noun = this.#noun === "player" ? "player type" : "animal";
    const message = `Unknown ${noun} ${isNumeric(subject) ? `ID ${subject.slice(0, 20)}` : show(reference)}.`;
    const names = this.list().map(({ name }) => name);
    const suggestion = isNumeric(subject) ? undefined : nearestName(subject, names);
    const fits = this.#fitting(subject).map(({ name }) => name);
    const meant = fits.length > 1 ? fits.join(" or ") : suggestion;
    const advice = meant ? `Did you mean ${meant}?` : this.#choices();
    throw new WarError(`unknown-${this.#noun}`, `${message} ${advice}`, { subject, suggestion });
  }

  /** The ID that a class is registered under. If it has several, the one with the name `preferred`. */
  heldBy(Class: Class, preferred = ""): number | undefined {
    const ids = this.#claims.filter((claim) => claim.Class === Class && !claim.isReplaced).map(({ id }) => id);
    return ids.find((id) => id === this.find(preferred)?.id) ?? ids.sort((a, b) => a - b)[0];
  }

  /** The ID that a class had until it was replaced, unless it still has another. */
  lostBy(Class: Class): number | undefined {
    return this.heldBy(Class) === undefined ? this.#claims.find((claim) => claim.Class === Class)?.id : undefined;
  }

  add(Class: Class, id: number | undefined, name: string, plugin: string | undefined, place?: string): void {
    checkName("invalid-argument", `The name for ${show(Class)}`, name);
    if (id !== undefined) whole("invalid-argument", `The ID for ${show(Class)}`, id);
    const namesake = this.#byName.get(foldCase(name));
    if (namesake && this.heldBy(Class, name) === namesake.id && (id === undefined || id === namesake.id)) return;

    const entry = { id: id ?? this.#freeId(), name, Class, plugin };
    const rival = namesake ?? this.#byId.get(entry.id);
    if (rival) {
      throw new WarError(
        "clash",
        `${owner(entry)} and ${owner(rival)} both claim the ${namesake ? `name ${show(name)}` : `ID ${entry.id}`}. ` +
          (place
            ? `Rename the one in ${place} of ${plugin}.`
            : `Give one another with register(Class, { id, name }), or list the newcomer under a plugin's "replaces".`),
      );
    }
    this.#set(entry);
  }

  replace(Class: Class, name: string, plugin: string): void {
    const entry = this.get(name);
    this.#claims = this.#claims.map((claim) => (claim.id === entry.id ? { ...claim, isReplaced: true } : claim));
    this.#set({ ...entry, Class, plugin });
  }

  /** Puts a subclass in an entry's place. Unlike a replacement, it also stands for the class it was made from. */
  amend(entry: Entry<Class>, Class: Class): void {
    this.#set({ ...entry, Class });
  }

  #set(entry: Entry<Class>): void {
    this.#claims = [...this.#claims, { Class: entry.Class, id: entry.id, isReplaced: false }];
    this.#byId.set(entry.id, Object.freeze(entry));
    this.#byName.set(foldCase(entry.name), entry);
    const key = nameKey(entry.name);
    if (key) this.#byKey.set(key, [...new Set(this.#byKey.get(key)).add(entry.id)]);
  }

  #fitting(text: string): Entry<Class>[] {
    return (this.#byKey.get(nameKey(text)) ?? []).flatMap((id) => this.#byId.get(id) ?? []);
  }

  #freeId(): number {
    let id = FIRST_FREE_ID;
    while (this.#byId.has(id)) id++;
    return id;
  }

  #choices(): string {
    const entries = this.list();
    if (entries.length === 0) return "None is registered: call registry.use(plugin) first.";
    const known = entries.slice(0, 20).map(({ id, name }) => `${id} ${name}`);
    return `Choose from: ${known.join(", ")}${entries.length > known.length ? ", …" : "."}`;
  }
}

function owner({ Class, name, plugin }: Entry<unknown>): string {
  return `${show((Class as () => void).name ? Class : name)} (${plugin === undefined ? "registered directly" : `from ${plugin}`})`;
}
