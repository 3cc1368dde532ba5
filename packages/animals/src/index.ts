/**
 * The nine animals of the base game, the traits they are made of, and their special moves.
 *
 * @module @war/animals
 */
export { animals, animals as default } from "./plugin.ts";

export { Dog } from "./animals/dog.ts";
export { Cat } from "./animals/cat.ts";
export { Hawk } from "./animals/hawk.ts";
export { Bat } from "./animals/bat.ts";
export { Turtle } from "./animals/turtle.ts";
export { Shark } from "./animals/shark.ts";
export { ArmyAnt } from "./animals/army-ant.ts";
export { ArmyAntQueen } from "./animals/army-ant-queen.ts";
export { Dragon } from "./animals/dragon.ts";

export { Piercing } from "./traits/piercing.ts";
export { Frenzied, type FrenziedOptions } from "./traits/frenzied.ts";
export { Draining, type DrainingOptions } from "./traits/draining.ts";
export { Reckless, type RecklessOptions } from "./traits/reckless.ts";
export { FireBreathing } from "./traits/fire-breathing.ts";
export { Peaceful } from "./traits/peaceful.ts";
export { Armored, type ArmoredOptions } from "./traits/armored.ts";
export { Vengeful, type VengefulOptions } from "./traits/vengeful.ts";
export { Guarded, type GuardedOptions } from "./traits/guarded.ts";
export { Flying, type FlyingOptions, type CanFly } from "./traits/flying.ts";
export { Swimming, type SwimmingOptions, type CanSwim } from "./traits/swimming.ts";
export { Colonial, type ColonialOptions, type CanMarch } from "./traits/colonial.ts";
export { Canine, type CanineOptions, type CanGroupAttack } from "./traits/canine.ts";
export { Legendary, type LegendaryOptions, type CanWeatherTheStorm } from "./traits/legendary.ts";

export { harass } from "./traits/flying.ts";
export { summonTsunami } from "./traits/swimming.ts";
export { marchAndConquer } from "./traits/colonial.ts";
export { weatherTheStorm } from "./traits/legendary.ts";
