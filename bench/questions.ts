import { Random, speciesOf } from "@war/core";
import { openLab } from "@war/lab/node";
import { drawTeam } from "./engine.ts";
import { row, target, timed } from "./measure.ts";
import { pluginsOf, type SheetGame } from "./sheet-game.ts";

/** Each time includes starting the threads, as a command's does. */
export async function questions(sheet: SheetGame): Promise<void> {
  console.log(`arrange, diff and counter with no options, on two threads: ${sheet.path}`);
  const game = { plugins: pluginsOf(sheet), threads: 2 };
  const reading = await openLab(game);
  await reading.close();
  const { registry } = reading;
  const random = new Random(1);
  const against = drawTeam(registry, random);
  // The team with the most different animals has the most orders.
  const [team = []] = Array.from({ length: 100 }, () => drawTeam(registry, random)).sort(
    (a, b) => new Set(b).size - new Set(a).size,
  );

  const arranged = await timed(async () => {
    const lab = await openLab(game);
    return lab.arrange(team, { against }).finally(() => lab.close());
  });
  target("arrange, against one team", arranged.seconds, " s", { atMost: 3 });
  row("  battles", String(arranged.value.battles), `${arranged.value.orders} orders`);

  const { name, Class } = registry.animal(team[0] ?? 0);
  const compared = await timed(async () => {
    const patches = [{ [name]: { maxHp: speciesOf(Class).maxHp + 1 } }];
    const [before, after] = [await openLab(game), await openLab({ ...game, patches })];
    return before.diff(after).finally(() => Promise.all([before.close(), after.close()]));
  });
  target("diff, of one HP", compared.seconds, " s", { atMost: 15 });
  row("  battles", String(compared.value.battles), `${name} was edited`);

  const countered = await timed(async () => {
    const lab = await openLab(game);
    return lab.counter(against).finally(() => lab.close());
  });
  target("counter", countered.seconds, " s", { atMost: 20 });
  row("  battles", String(countered.value.battles), `${countered.value.tried} teams tried`);
}
