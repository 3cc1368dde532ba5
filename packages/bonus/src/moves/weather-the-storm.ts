import { Legendary, type CanWeatherTheStorm } from "@war/animals";
import { defineSpecialMove, type SpecialMove } from "@war/core";

/**
 * With three {@link Legendary} animals alive, each deals its damage to every enemy.
 *
 * @group Special moves
 */
export const weatherTheStorm: SpecialMove<CanWeatherTheStorm> = defineSpecialMove({
  name: "weatherTheStorm",
  family: Legendary,
  needs: 3,
  order: 50,
  act: (member) => member.weatherTheStorm(),
});
