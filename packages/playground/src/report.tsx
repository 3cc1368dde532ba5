import { formatEstimate, formatShare, type Answer, type RateAnswer, type TuneAnswer, type TuneAxis } from "@war/lab";
import type { VNode } from "preact";
import { BalanceReport, type BalanceData } from "./balance-report.tsx";
import { HeatMap, titleOf } from "./charts/heat-map.tsx";
import { RatingsChart, RatingsTable } from "./charts/ratings.tsx";
import { embeddedData, mount } from "./page.tsx";
import { SolveReport, type SolveData } from "./solve-report.tsx";

function RateReport({ answer }: { answer: RateAnswer }): VNode {
  const hasAnimals = answer.animals.length > 0;
  return (
    <main class="stack">
      <h1>How fair is each {hasAnimals ? "animal" : "trait"}?</h1>
      {hasAnimals && <AnimalRatings answer={answer} />}
      {answer.items.length + answer.traits.length > 0 && <TraitGains answer={answer} />}
      <Basis answer={answer} />
    </main>
  );
}

function AnimalRatings({ answer }: { answer: RateAnswer }): VNode {
  return (
    <>
      <section class="panel">
        {answer.listed ? (
          <p class="hint">
            The score of the listed teams that hold the animal against all the listed teams, over both seats, with its
            95% interval. The band is fair. That is no proof of cause: an animal may owe its score to the allies and
            items that go with it.
          </p>
        ) : (
          <p class="hint">
            The score of a random team with the animal against a random team, over both seats, with its 95% interval.
            The band is fair. It measures against random teams: <code>war solve</code> shows how strong teams are built.
          </p>
        )}
        <RatingsChart ratings={answer.animals} />
      </section>
      <section class="panel">
        <RatingsTable ratings={answer.animals} />
        <p>
          In these battles, Player 1 scored {formatShare(0.5 + answer.firstMoverEdge)}, and{" "}
          {formatShare(answer.drawRate)} were drawn.
        </p>
      </section>
    </>
  );
}

function TraitGains({ answer: { items, traits } }: { answer: RateAnswer }): VNode {
  const signed = (value: number): string =>
    value.toLocaleString("en", { minimumFractionDigits: 3, signDisplay: "exceptZero" });
  return (
    <section class="panel">
      <p class="hint">What a team adds to its score when a random member is given the trait.</p>
      <table>
        <thead>
          <tr>
            <th>Trait</th>
            <th>Gain</th>
            <th>95% interval</th>
          </tr>
        </thead>
        <tbody>
          {[...items, ...traits].map(({ name, gain, low, high }) => (
            <tr key={name}>
              <td>{name}</td>
              <td>{signed(gain)}</td>
              <td>
                {signed(low)} to {signed(high)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function TuneReport({ answer }: { answer: TuneAnswer }): VNode {
  const setting = (value: (axis: TuneAxis) => number | undefined): string =>
    answer.axes.map((axis) => `${titleOf(axis.name)} ${value(axis) ?? ""}`).join(" and ");
  const { knobs } = answer.suggestion;
  const { figure, interval } = formatEstimate(answer.suggestion);
  return (
    <main class="stack">
      <h1>Tuning {answer.name}</h1>
      <section class="panel">
        <p class="lead">
          Nearest {answer.target}: <strong>{setting(({ name }) => knobs[name])}</strong>, scoring {figure} ({interval}).
        </p>
        {answer.advice && <p>{answer.advice}</p>}
        <p class="hint">
          Each cell is the score in per cent: blue is weaker than the target, and red stronger. The suggestion is
          outlined. The animal now has {setting(({ present }) => present)}, which is dashed if it is in the grid.
        </p>
        <HeatMap answer={answer} />
      </section>
      <Basis answer={answer} />
    </main>
  );
}

function Basis({ answer: { battles, teams, listed, stopped, unrepeatable } }: { answer: Answer }): VNode {
  return (
    <p class="hint">
      {stopped ? "Stopped early" : "Sampled"}: {battles.toLocaleString("en")} battles among {teams.toLocaleString("en")}{" "}
      {listed ? "listed" : "legal"} teams.
      {unrepeatable && ` Battles with ${unrepeatable.join(", ")} do not repeat.`}
    </p>
  );
}

type ReportData = RateAnswer | TuneAnswer | BalanceData | SolveData;

function Report({ answer }: { answer: ReportData }): VNode {
  if ("patch" in answer) return <BalanceReport answer={answer} />;
  if ("strategy" in answer) return <SolveReport answer={answer} />;
  return "grid" in answer ? <TuneReport answer={answer} /> : <RateReport answer={answer} />;
}

mount(() => {
  const answer = embeddedData() as ReportData & { readonly gameNote?: string };
  return (
    <>
      {answer.gameNote && <p>{answer.gameNote}</p>}
      <Report answer={answer} />
    </>
  );
});
