/** What a call in progress is doing. */
export enum Action {
  Attack,
  // These three carry a harm.
  Strike,
  Defend,
  TakeDamage,
  Heal,
  Die,
  Construct,
  Turns,
  // These three come with a name.
  Rule,
  SpecialMove,
  Status,
  /** The first reaction. The others follow it by number. */
  Reaction,
}
