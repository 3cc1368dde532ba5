import { WarError } from "./errors.ts";

/** Delivers events. A listener's exception is held back, so that it cannot stop a turn half-way. */
export class Emitter<Event> {
  // Replaced, never changed, so that subscribing during a delivery is safe.
  #subscriptions: readonly { readonly listener: (event: Event) => void }[] = [];
  #failure: { readonly error: unknown } | undefined;

  get isEmpty(): boolean {
    return this.#subscriptions.length === 0;
  }

  on(listener: (event: Event) => void, place: "first" | "last" = "last"): () => void {
    if (typeof listener !== "function") throw new WarError("invalid-argument", "A listener must be a function.");
    const subscription = { listener };
    this.#subscriptions =
      place === "first" ? [subscription, ...this.#subscriptions] : [...this.#subscriptions, subscription];
    return () => {
      this.#subscriptions = this.#subscriptions.filter((other) => other !== subscription);
    };
  }

  emit(event: Event): void {
    for (const { listener } of this.#subscriptions) {
      try {
        listener(event);
      } catch (error) {
        this.#failure ??= { error };
      }
    }
  }

  /** Throws the first exception held back since the last call, if any. */
  rethrow(): void {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure.error;
  }
}
