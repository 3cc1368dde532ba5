// Safari throws after 100 changes of the address in 30 seconds. The page then goes on, and the address catches up.
const RETRY_MS = 2000;

let retry: ReturnType<typeof setTimeout> | undefined;

/** @param how - With `pushState`, Back undoes it. */
export function setAddress(how: "pushState" | "replaceState", hash: string, state: unknown = null): void {
  keepAddress();
  try {
    history[how](state, "", hash);
  } catch {
    retry = setTimeout(() => setAddress(how, hash, state), RETRY_MS);
  }
}

/** Drops a change that is still waiting. */
export function keepAddress(): void {
  clearTimeout(retry);
}
