import { WarError } from "@war/core";
import type { Problem } from "@war/core/testing";
import { openLab, type ThreadOptions } from "@war/lab/node";

/** The subject of its problems. */
export const SHOP = "the shop";

/**
 * Plays what `war run` plays. While its bot learns, it is made to buy every card.
 *
 * @param flags - The words that give `war run` the same game.
 */
export async function problemsInRuns(game: ThreadOptions, seed: number, flags: readonly string[]): Promise<Problem[]> {
  const lab = await openLab({ ...game, threads: 1 });
  try {
    await lab.run({ seed });
    return [];
  } catch (error) {
    if (!(error instanceof WarError)) throw error;
    const words = flags.map((word) => (/^[\w@./:+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`));
    return [
      {
        kind: error.code === "runaway-chain" ? error.code : "crash",
        subject: SHOP,
        message: error.message.replaceAll("\n", " "),
        command: `war run --seed ${seed} ${words.join(" ")}`,
      },
    ];
  } finally {
    await lab.close();
  }
}
