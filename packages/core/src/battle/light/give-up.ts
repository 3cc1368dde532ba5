/**
 * The light board explains nothing. Wherever a battle goes wrong, or does something that the board cannot, it throws this,
 * and the class engine plays the battle again.
 */
export function giveUp(): never {
  throw GAVE_UP;
}

const GAVE_UP = new Error("The light board cannot play this battle.");
