import type { Run } from "@war/shop";
import type { VNode } from "preact";

/** The run's four numbers. */
export function Standing({ run: { gold, lives, wins, round, rules } }: { run: Run }): VNode {
  const numbers = { Gold: gold, Lives: lives, Wins: wins, Round: `${round}/${rules.rounds}` };
  return (
    <dl class="standing">
      {Object.entries(numbers).map(([name, value]) => (
        <div key={name} class={name.toLowerCase()}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
