import type { Registry } from "@war/core";
import { formatEstimate, formatShare, type Rating } from "@war/lab";
import type { VNode } from "preact";
import { offersBonus } from "../app/game.ts";
import type { Roster } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import { speciesNamed } from "../app/teams.ts";
import { useLab } from "../app/use-lab.ts";
import { AnimalCard } from "../battle/animal-card.tsx";
import { RatingsChart } from "../charts/ratings.tsx";
import { Problem } from "../page.tsx";
import { FieldIt } from "./field-it.tsx";
import { Gain } from "./gain.tsx";

/** A wider interval is the first, rough one. The lab's usual precision gives about half of this. */
const SETTLED_WIDTH = 0.02;

function verdictOn(rating: Rating, { bonus, sheet }: Roster): string {
  const rules = offersBonus && !sheet ? ` ${bonus ? "with" : "without"} the bonus` : "";
  const { figure, interval } = formatEstimate(rating, "percent");
  const verb = rating.high - rating.low > SETTLED_WIDTH ? "looks" : "is";
  return `${rating.name} ${verb} ${rating.verdict ?? "unrated"}${rules}: a team with it scores ${figure} (${interval}).`;
}

/** Rates a card as it is edited. */
export function RatingPanel({ store, registry, name }: StoreProps & { registry: Registry; name: string }): VNode {
  const roster = { bonus: store.setup.bonus, drafts: store.drafts, sheet: store.sheet };
  const isActive = store.view === "workshop";
  const isSummoned = speciesNamed(registry, name)?.summonOnly ?? false;
  const isFieldable = !isSummoned && registry.findAnimal(name) !== undefined;
  return (
    <section class="panel stack" aria-label="Its rating">
      <h2>Is it fair?</h2>
      {isFieldable ? (
        <FieldIt key={name} store={store} name={name} />
      ) : (
        <p>{isSummoned ? "It can only be summoned." : "Give it to an animal in Battle, under “Items and levels”."}</p>
      )}
      <div class="card">
        <AnimalCard registry={registry} name={name} />
      </div>
      {registry.rules.shop ? (
        <Gain {...{ roster, name, isActive }} />
      ) : (
        <Score {...{ roster, name }} isActive={isActive && isFieldable} rows={registry.animals.length} />
      )}
    </section>
  );
}

function Score({
  roster,
  name,
  isActive,
  rows,
}: {
  roster: Roster;
  name: string;
  isActive: boolean;
  rows: number;
}): VNode {
  const { answer, problem, progress, isBusy } = useLab(isActive ? { kind: "rate", roster, name } : undefined);
  const rating = answer?.[0];
  const waiting = `Rating…${progress?.total ? ` ${formatShare(progress.done / progress.total, 0)}` : ""}`;
  return (
    <>
      <p class="lead" role="status" tabIndex={0} aria-busy={isBusy}>
        {rating ? verdictOn(rating, roster) : isBusy ? waiting : `${name} has no rating.`}
      </p>
      <div style={{ minHeight: `${50 + 30 * rows}px` }}>
        {problem && <Problem>{problem}</Problem>}
        {answer && !isBusy && <RatingsChart ratings={answer} focus={name} />}
      </div>
      <small>
        Random teams with it play random teams. The range is a 95% interval. Fair is 47–53%, and weak and strong reach
        43% and 57%.
      </small>
    </>
  );
}
