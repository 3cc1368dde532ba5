import { Game, Registry } from "@war/core";
import { fastest, row } from "./measure.ts";
import pets from "./rosters/pets.ts";

const GAMES = 2000;
const TURNS = 8;

export async function fork(): Promise<void> {
  console.log(`A fork: ${GAMES} battles between pets, after ${TURNS} turns`);
  const registry = new Registry().use(pets);
  const teams = [
    ["Gorilla", "Fox", "Lion", "Sheep", "Ibis"],
    ["Kangaroo", "Goat", "Hydra", "Ant", "Leech"],
  ];
  const play = (seed: number): Game => {
    const game = new Game({ registry, teams, seed });
    while (game.turn < TURNS && !game.result) game.playTurn();
    return game;
  };
  const games = Array.from({ length: GAMES }, (_, seed) => play(seed));
  const playing = await fastest(9, () => games.forEach((_, seed) => play(seed)));
  const forking = await fastest(9, () => games.forEach((game) => game.fork()));
  row("time, against playing the turns", `${(forking.seconds / playing.seconds).toFixed(2)}×`);
}
