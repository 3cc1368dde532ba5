// What a change would do to a card's gain follows from the same runs, with the change and without.
import { Random } from "@war/core";
import type { Job } from "../../job/job.ts";
import type { Bots } from "../../runs/bots.ts";
import { effortFor } from "../check/of-runs.ts";
import { forecastTempo, FOR_TEMPO, type Forecaster } from "./forecast.ts";
import { MARGIN } from "./gauges.ts";

/** For each patch, at the default `maxGain`. They tell a move of about a quarter of the scale. */
const BATTLES = 16_000;
/** Bots make more of a change once they are used to it: nearly half as much again among ten goals, and less among more. */
const ADAPTING = 4.5;

export function byRuns(job: Job, bots: Bots, maxGain: number, random: Random): Forecaster {
  const battles = BATTLES * effortFor(bots, maxGain);
  const forecast: Forecaster["forecast"] = async (trial, gauges) => {
    const runs = (battles * bots.runsPerSeason) / bots.battlesPerSeason;
    const [before = 0, ...after] = await bots.gainsUnder(trial.patches, trial.card, runs);
    const tempo = await forecastTempo(job, job, trial, gauges, random);
    const own = gauges.find(({ owner }) => owner === trial.card);
    const peers = gauges.filter(({ group }) => group === own?.group).length;
    return after.map((gain, at) => {
      const move = ((gain - before) * (1 + ADAPTING / gauges.length)) / maxGain;
      // The gains of a group add up to 0, so what one card gains, the others lose.
      return gauges.map((gauge) =>
        gauge === own ? move : gauge.group === own?.group ? move / (1 - peers) : (tempo[at]?.[gauge.goal.kind] ?? 0),
      );
    });
  };
  return { margin: MARGIN, battles: battles + FOR_TEMPO, forecast };
}
