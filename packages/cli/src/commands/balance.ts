import { Game, printable, recordBattle, type Registry, type Replay } from "@war/core";
import type { BalanceAnswer, Goal, SolveAnswer } from "@war/lab";
import { writePage } from "../io/html.ts";
import { colors, note } from "../io/output.ts";
import { savePatch } from "../io/patch-file.ts";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, interval, percent, present, shareBar } from "../lab/present.ts";
import type { KnobFlag } from "../lab/values.ts";

interface BalanceFlags extends LabFlags {
  readonly knob?: readonly KnobFlag<{ min: number; max: number }>[];
  readonly check?: boolean;
  readonly out?: string;
}

const BATTLES_TO_WATCH = 3;

export async function balance({ html, out, knob, ...flags }: BalanceFlags): Promise<void> {
  const knobs = knob?.map(({ name, range }) => ({ name, ...range }));
  const found = await ask(flags, async (lab, options) => ({
    answer: await lab.balance({ ...options, knobs }),
    registry: lab.registry,
  }));
  if (!found) return;
  const { answer, registry } = found;
  // Files come first, since printing may wait for ever on a reader.
  if (out !== undefined) savePatch(out, answer, flags.patch);
  if (html !== undefined) writePage("report", html, { ...answer, replays: battlesToWatch(answer, registry) });
  if (!answer.met) process.exitCode ||= 1;
  await present(answer, flags, {
    text: () => text(answer, flags),
    rows,
    size: ({ battles }) => `${count(battles)} battles.`,
    isSampled: true,
  });
  if (!answer.met && (flags.json || flags.csv)) for (const line of failures(answer)) note(line);
}

function text(answer: BalanceAnswer, { check }: BalanceFlags): string[] {
  const { notes, size, changes, after } = answer;
  const rates = rows(answer);
  const bar = (rate: number): string => (rate > 0 ? shareBar(rate) : "");
  const picks =
    notes.length > 0
      ? table(
          ["Pick rate", "Before", "After", ""],
          rates.map((each) => [each.name, percent(each.before), percent(each.after), bar(each.after)]),
        )
      : table(
          ["Animal", "Pick rate", ""],
          rates.map((each) => [each.name, percent(each.after), bar(each.after)]),
        );
  const heading = `Patch notes: ${changes.length} ${changes.length === 1 ? "number" : "numbers"}, size ${size.toFixed(2)}`;
  const patch = notes.length > 0 ? [[colors.bold(heading), ...notes.map(printable)].join("\n")] : [];
  const top = percent(after.strategy[0]?.probability ?? 1);
  const verdict = answer.met
    ? `${notes.length > 0 ? "The goals are met" : "The game meets the goals as it is"}: good players mix ${after.strategy.length} teams, and pick none over ${top} of the time.`
    : [shortfall(answer, check), ...failures(answer)].join("\n");
  return [...patch, picks, `${verdict}\n${basis(after, answer.solveBattles)}`];
}

function shortfall({ changes, goals }: BalanceAnswer, isCheck = false): string {
  if (isCheck) return "The game does not meet the goals.";
  const nearest = changes.length > 0 ? "This one came nearest." : "None came nearer than the game as it is.";
  const misses = (kind: Goal["kind"]): boolean => goals.some((goal) => goal.kind === kind && !goal.met);
  const easier = misses("pick") ? ", or a lower --min-pick" : misses("team") ? ", or a higher --max-team" : "";
  return `No patch was confirmed to meet the goals. ${nearest}\nTry another --seed, more --battles or --seconds${easier}.`;
}

function basis(
  { method, exact, converged, rounds, exploitability, low, high }: SolveAnswer,
  battles: number | undefined,
): string {
  if (rounds === 0)
    return "The job was stopped before this patch was measured, so its figures are rough. `war solve --patch` measures it.";
  if (!converged) return "The job was stopped while the game was being measured, so these figures are rough.";
  if (exact) return "That is proved by a scan of every legal team.";
  const bound = low < high ? ` (95% interval ${interval({ low, high })})` : "";
  const repeat =
    battles === undefined ? "" : ` \`war solve --battles ${battles}\`, with the same seed and patches, repeats it.`;
  return `That is measured by a fresh ${method}, and is no proof. The best team that it found against their mix scores ${exploitability.toFixed(3)} over a half${bound}.${repeat}`;
}

function failures({ goals }: BalanceAnswer): string[] {
  return goals.filter(({ met }) => !met).map((goal) => printable(`✗ ${failure(goal)}.`));
}

function failure({ kind, subject = "", value, min, max }: Goal): string {
  if (kind === "pick")
    return `${subject} is picked ${percent(value)} of the time, where the goal is at least ${percent(min)}`;
  if (kind === "team")
    return `The team ${subject} is picked ${percent(value)} of the time, where the goal is at most ${percent(max)}`;
  if (kind === "draws")
    return `${percent(value)} of battles between random teams are draws, where the goal is at most ${percent(max)}`;
  return `A battle between random teams lasts ${value.toFixed(1)} turns, where the goal is ${min.toFixed(1)} to ${max.toFixed(1)}`;
}

function rows({
  before,
  after,
  notes,
}: BalanceAnswer): { name: string; before: number; after: number; changes: string }[] {
  return after.picks.map(({ name, rate }) => ({
    name,
    before: before.picks.find((pick) => pick.name === name)?.rate ?? 0,
    after: rate,
    changes: notes.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2) ?? "",
  }));
}

/** The likeliest teams of the patched game against each other. */
function battlesToWatch({ patch, after: { strategy } }: BalanceAnswer, registry: Registry): Replay[] {
  const patched = registry.clone().patch(patch);
  return strategy.slice(0, BATTLES_TO_WATCH).map(({ team }, index) => {
    const rival = strategy[(index + 1) % strategy.length]?.team ?? team;
    return recordBattle(new Game({ registry: patched, teams: [team, rival] }));
  });
}
