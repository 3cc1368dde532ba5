import { definePlugin, type Plugin } from "@war/core";
import { ArmyAnt } from "./animals/army-ant.ts";
import { ArmyAntQueen } from "./animals/army-ant-queen.ts";
import { Bat } from "./animals/bat.ts";
import { Cat } from "./animals/cat.ts";
import { Dog } from "./animals/dog.ts";
import { Dragon } from "./animals/dragon.ts";
import { Hawk } from "./animals/hawk.ts";
import { Shark } from "./animals/shark.ts";
import { Turtle } from "./animals/turtle.ts";
import { harass } from "./traits/flying.ts";
import { marchAndConquer } from "./traits/colonial.ts";
import { Legendary } from "./traits/legendary.ts";
import { summonTsunami } from "./traits/swimming.ts";

/**
 * The nine animals and three special moves. It never gains entries, since that would change users' battles.
 *
 * @group Plugin
 */
export const animals: Plugin = definePlugin({
  name: "@war/animals",
  animals: [Dog, Cat, Hawk, Bat, Turtle, Shark, ArmyAnt, ArmyAntQueen, Dragon],
  specialMoves: [harass, summonTsunami, marchAndConquer],
  // The storm belongs to the bonus.
  withoutMoves: [Legendary],
});
