import { colors, jsonLine, note, print } from "../io/output.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count } from "../lab/present.ts";
import { storyOf } from "../shop/story.ts";

/** The teams of all the runs may be more than one string can hold. */
const LINES_AT_ONCE = 1000;

export async function run(flags: LabFlags & { readonly runs?: number }): Promise<void> {
  const json = flags.json ?? flags.runs !== undefined;
  const answer = await ask({ ...flags, json }, (lab, options) => lab.run(options));
  if (!answer) return;
  const { played, events, runs = 0, caveat = "" } = answer;
  if (!json)
    return print(`${storyOf(events)}\n\n${colors.dim(`Teams read from the front, as damage/HP.\n${caveat}`)}\n`);
  for (let from = 0; from < played.length; from += LINES_AT_ONCE)
    await print(
      played
        .slice(from, from + LINES_AT_ONCE)
        .map(jsonLine)
        .join(""),
    );
  note(`These are the teams of ${runs === 1 ? "one run" : `${count(runs)} runs`}.\n${caveat}`);
}
