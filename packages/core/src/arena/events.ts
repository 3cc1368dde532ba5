/** Who an {@link ArenaEvent} is about. A Fellowship has its bracketed name as it stood just before the event. */
export interface Named {
  /** The player's name. */
  readonly player: string;
  /** The player's army. */
  readonly army: string;
}

/** The fields of each kind of {@link ArenaEvent}, by its `type`. */
export interface ArenaEventMap {
  /** A player's turn comes. */
  turn: Named & { readonly x: number; readonly y: number };
  /** A hit is thrown, before any defence. */
  hit: Named & {
    readonly target: string;
    readonly targetArmy: string;
    readonly spell: number;
    readonly strength: number;
  };
  /** A standalone player or a member dies. */
  death: Named;
  /** A death leaves one member of a Fellowship. */
  alone: Named;
  /** Two standalone players merge. `player` moved. */
  form: Named & { readonly other: string };
  /** The standalone `player` and the Fellowship `other` merge, whichever moved. */
  join: Named & { readonly other: string };
  /** Two Fellowships merge. `player` moved. */
  merge: Named & { readonly other: string };
  /** A fight is broken off. `player` moved. */
  retreat: Named;
  /** The arena is won. */
  win: { readonly army: string };
}

/** Something that happened in the Arena, as plain data. {@link ArenaEventMap} lists the kinds. */
export type ArenaEvent = {
  [Type in keyof ArenaEventMap]: { readonly type: Type } & ArenaEventMap[Type];
}[keyof ArenaEventMap];

export function named({ name, army }: { readonly name: string; readonly army: string }): Named {
  return { player: name, army };
}
