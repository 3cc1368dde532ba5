import type { SolveAnswer } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { percent, positions, present, shareBar } from "../lab/present.ts";

export async function solve(flags: LabFlags): Promise<void> {
  const answer = await ask(flags, (lab, options) => lab.solve(options));
  await present(answer, flags, {
    text,
    rows: ({ strategy }) => strategy.map(({ team, probability }) => ({ ...positions(team), probability })),
  });
}

function text(answer: SolveAnswer): string[] {
  const { strategy } = answer;
  const most = strategy[0]?.probability ?? 1;
  return [
    table(
      ["Team", "Pick", ""],
      strategy.map(({ team, probability }) => [team.join(", "), percent(probability), shareBar(probability / most)]),
    ),
    conclusion(answer),
  ];
}

function conclusion({
  strategy,
  exploitability,
  bestReply,
  converged,
  unbeatable,
  exact,
  rounds,
}: SolveAnswer): string {
  if (!converged)
    return `Stopped early, after round ${rounds}. Exploitability ${exploitability.toFixed(4)}: ${bestReply.join(", ")} scores that much over a half.`;
  const proof = `Exploitability 0: in a scan of every legal team${exact ? "" : ", with this seed"}, none scores over a half against it.`;
  return `${unbeatable ? "This one team cannot be beaten, so the game is broken." : `Every single team can be beaten, but this mix of ${strategy.length} cannot.`}\n${proof}`;
}
