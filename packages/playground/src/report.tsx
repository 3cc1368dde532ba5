import {
  formatShare,
  type Answer,
  type DiffAnswer,
  type GainsAnswer,
  type RateAnswer,
  type TuneAnswer,
  type TuneAxis,
} from "@war/lab";
import type { VNode } from "preact";
import { BalanceReport, type BalanceData } from "./balance-report.tsx";
import { CardTable } from "./charts/card-table.tsx";
import { GainsChart, GainsTable, hasPeers, signed } from "./charts/gains.tsx";
import { figuresOf, HeatMap, titleOf } from "./charts/heat-map.tsx";
import { RatingsChart, RatingsTable } from "./charts/ratings.tsx";
import { ShortList } from "./findings.tsx";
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
  const rows = [...items, ...traits].map(({ name, gain, low, high }) => [
    name,
    signed(gain, 3),
    `${signed(low, 3)} to ${signed(high, 3)}`,
  ]);
  return (
    <section class="panel">
      <p class="hint">What a team adds to its score when a random member is given the trait.</p>
      <CardTable columns={["Trait", "Gain", "95% interval"]} rows={rows} />
    </section>
  );
}

function GainsReport({ answer }: { answer: GainsAnswer }): VNode {
  const kinds = [
    ["Animal", answer.animals, "its tier’s animals"],
    ["Item", answer.items, "the items that are open by then"],
  ] as const;
  return (
    <main class="stack">
      <h1>How fair is each card?</h1>
      {kinds.map(
        ([kind, gains, peers]) =>
          gains.length > 0 && (
            <section class="panel" key={kind}>
              <h2>{kind}s</h2>
              <p class="hint">
                A gain is the wins that follow when the bot is made to buy the card as its tier opens, less the mean of{" "}
                {peers}. The line is its 95% interval, and the band is fair.
              </p>
              {gains.some(hasPeers) && <GainsChart gains={gains.filter(hasPeers)} fairWithin={answer.fairWithin} />}
              <GainsTable kind={kind} gains={gains} />
            </section>
          ),
      )}
      <Basis answer={answer} />
    </main>
  );
}

function DiffReport({ answer }: { answer: DiffAnswer }): VNode {
  const edits = answer.changes.map(
    ({ name, kind, notes }) => `${name}: ${kind === "changed" ? notes.join(", ") : kind}`,
  );
  const moves = answer.animals.flatMap(({ change: gain, low, high, ...card }) =>
    gain === null ? [] : [{ ...card, gain, low: low ?? gain, high: high ?? gain }],
  );
  const [label, decimals] = answer.runs ? ["Change of gain, in wins", 2] : ["Change of score", 3];
  return (
    <main class="stack">
      <h1>What did the edit do?</h1>
      <section class="panel">
        {edits.length > 0 ? (
          <ShortList label="Edits" lines={edits} />
        ) : (
          <p>The two versions have the same animals, numbers and rules.</p>
        )}
        <p class="hint">A card clearly moved if its line is clear of 0. All the lines hold together 95 times in 100.</p>
        <GainsChart gains={moves} label={label} decimals={decimals} />
      </section>
      <Basis answer={answer} />
    </main>
  );
}

function TuneReport({ answer }: { answer: TuneAnswer }): VNode {
  const setting = (value: (axis: TuneAxis) => number | undefined): string =>
    answer.axes.map((axis) => `${titleOf(axis.name)} ${value(axis) ?? ""}`).join(" and ");
  const { suggestion, runs } = answer;
  return (
    <main class="stack">
      <h1>Tuning {answer.name}</h1>
      <section class="panel">
        <p class="lead">
          Nearest {answer.target}: <strong>{setting(({ name }) => suggestion.knobs[name])}</strong>,{" "}
          {runs ? "gaining" : "scoring"} {figuresOf(suggestion, runs)}.
        </p>
        {answer.advice && <p>{answer.advice}</p>}
        <p class="hint">
          Each cell is the {runs ? "gain in wins" : "score in per cent"}: blue is weaker than the target, and red
          stronger. The suggestion is outlined. The card now has {setting(({ present }) => present)}, which is dashed if
          it is in the grid.
        </p>
        <HeatMap answer={answer} />
      </section>
      <Basis answer={answer} />
    </main>
  );
}

function Basis({
  answer: { battles, teams, listed, runs, caveat = "", stopped, unrepeatable },
}: {
  answer: Answer;
}): VNode {
  const size = runs
    ? `${runs.toLocaleString("en")} runs. ${caveat}`
    : `${battles.toLocaleString("en")} battles among ${teams.toLocaleString("en")} ${listed ? "listed" : "legal"} teams.`;
  return (
    <p class="hint">
      {stopped ? "Stopped early" : "Sampled"}: {size}
      {unrepeatable && ` Battles with ${unrepeatable.join(", ")} do not repeat.`}
    </p>
  );
}

type ReportData = RateAnswer | GainsAnswer | DiffAnswer | TuneAnswer | BalanceData | SolveData;

function Report({ answer }: { answer: ReportData }): VNode {
  if ("patch" in answer) return <BalanceReport answer={answer} />;
  if ("strategy" in answer) return <SolveReport answer={answer} />;
  if ("grid" in answer) return <TuneReport answer={answer} />;
  if ("changes" in answer) return <DiffReport answer={answer} />;
  return "traits" in answer ? <RateReport answer={answer} /> : <GainsReport answer={answer} />;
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
