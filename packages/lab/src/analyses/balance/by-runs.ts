// What a change would do to a card's gain follows from the same runs, with the change and without.
import { Random } from "@war/core";
import type { Job } from "../../job/job.ts";
import type { Bots } from "../../runs/bots.ts";
import { FAIR_WITHIN } from "../rate.ts";
import { forecastTempo, FOR_TEMPO, type Forecaster } from "./forecast.ts";
import { MARGIN } from "./gauges.ts";

/** For each patch, at the default `maxGain`. They tell a move of about a quarter of the scale. */
const BATTLES = 16_000;
/** Bots make more of a change once they are used to it: nearly half as much again among ten goals, and less among more. */
const ADAPTING = 4.5;

export function byRuns(job: Job, bots: Bots, maxGain: number, random: Random): Forecaster {
  const battles = BATTLES * ((FAIR_WITHIN * bots.rules.rounds) / maxGain) ** 2;
  const forecast: Forecaster["forecast"] = async (trial, gauges) => {
    const runs = (battles * bots.runsPerSeason) / bots.battlesPerSeason;
    const [before = 0, ...after] = await bots.gainsUnder(trial.patches, trial.card, runs);
    const tempo = await forecastTempo(job, job, trial, gauges, random);
    const peers = gauges.filter(({ group }) => group === gauges.find(({ owner }) => owner === trial.card)?.group);
    return after.map((gain, at) =>
      gauges.map((gauge) => {
        if (!peers.includes(gauge)) return tempo[at]?.[gauge.goal.kind] ?? 0;
        // The gains of a group add up to 0, so what one card gains, the others lose.
        return (
          ((gain - before) * (1 + ADAPTING / gauges.length)) /
          maxGain /
          (gauge.owner === trial.card ? 1 : 1 - peers.length)
        );
      }),
    );
  };
  return { margin: MARGIN, isPartial: true, battles: battles + FOR_TEMPO, forecast };
}
