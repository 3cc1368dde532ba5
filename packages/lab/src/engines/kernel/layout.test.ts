import { Registry, RULES_VERSION } from "@war/core";
import { expect, test } from "vitest";
import { MAX_TURNS, membersNeeded, MOVE_COUNT, STALEMATE_TURNS, TEAM } from "../../../assembly/layout.ts";
import { MODELLED_RULES, STOCK_MOVES } from "../../game/stock.ts";

test("the kernel has the class engine's rules version, team size and turn limits", () => {
  const { teamSize, maxTurns, stalemateTurns } = new Registry().rules;
  expect([MODELLED_RULES, TEAM, MAX_TURNS, STALEMATE_TURNS]).toEqual([
    RULES_VERSION,
    teamSize,
    maxTurns,
    stalemateTurns,
  ]);
});

test("each of the kernel's moves needs as many members as the stock move does", () => {
  const needs = Array.from({ length: MOVE_COUNT }, (_, move) => membersNeeded(move));
  expect(needs).toEqual(STOCK_MOVES.map((move) => move.needs));
});
