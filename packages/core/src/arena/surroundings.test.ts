import { Arena, Random } from "@war/core";
import { botController, Cavalry, Knight, Swordsman, Wizard } from "@war/players";
import { expect, test } from "vitest";

const size = (player) => player.members?.length ?? 1;

test.each([1, 2, 3])("the nearest enemies and ally are those that sorting everyone gives (seed %i)", (seed) => {
  const [random, arena, bot] = [new Random(seed), new Arena({ capacity: 1000 }), botController()];
  const places = [...Array(14).keys()];
  const enter = () => {
    const [x, y, Type] = [places, places, [Cavalry, Knight, Swordsman, Wizard]].map((list) => random.pick(list));
    if (!arena.at(x, y)) arena.addPlayer(new Type("p", random.pick(["A", "B", "C"])), x, y);
  };
  for (let player = 0; player < 80; player++) enter();

  for (let move = 0; move < 400 && arena.current; move++) {
    if (move % 90 === 0) enter();
    const me = arena.current;
    const here = arena.positionOf(me);
    const steps = ({ x, y }) => Math.abs(x - here.x) + Math.abs(y - here.y);
    const others = arena.players
      .filter((player) => player !== me)
      .sort((a, b) => steps(arena.positionOf(a)) - steps(arena.positionOf(b)));
    const cells = (players) => players.map((player) => arena.positionOf(player));
    expect(cells(arena.nearestEnemies(me, 6))).toEqual(
      cells(others.filter(({ army }) => army !== me.army).slice(0, 6)),
    );
    expect(arena.nearestAlly(me)).toBe(others.find((ally) => ally.army === me.army && size(ally) + size(me) <= 5));
    arena.move(bot(me, arena));
  }
});
