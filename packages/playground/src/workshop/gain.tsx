import { formatShare, type GainRating } from "@war/lab";
import type { VNode } from "preact";
import type { Roster } from "../app/roster.ts";
import { useLab } from "../app/use-lab.ts";
import { GainsChart, signed } from "../charts/gains.tsx";
import { Problem } from "../page.tsx";

function verdictOn({ name, verdict, rough, gain, low, high }: GainRating, isSettled: boolean): string {
  if (verdict === null) return `${name} has no card to be compared with.`;
  const verb = isSettled && !rough ? "is" : "looks";
  return `${name} ${verb} ${verdict}: it gains ${signed(gain)} wins (${signed(low)} to ${signed(high)}).`;
}

/** A card's gain beside those of its peers. One trial rates every card, so a change of card does not start it again. */
export function Gain({ roster, name, isActive }: { roster: Roster; name: string; isActive: boolean }): VNode {
  const { answer, problem, progress, isBusy } = useLab(isActive ? { kind: "gains", roster } : undefined);
  const kind = [answer?.animals, answer?.items].find((cards) => cards?.some((card) => card.name === name)) ?? [];
  const own = kind.find((card) => card.name === name);
  const peers = kind.filter(({ tier }) => kind === answer?.items || tier === own?.tier);
  const done = progress?.total ? ` ${formatShare(progress.done / progress.total, 0)}` : "";
  return (
    <>
      <p class="lead" role="status" tabIndex={0} aria-busy={isBusy}>
        {own
          ? verdictOn(own, !isBusy)
          : isBusy && !answer
            ? `Bots are learning the game…${done}`
            : `${name} has no gain.`}
      </p>
      <div class="gains">
        {problem && <Problem>{problem}</Problem>}
        {own?.verdict && <GainsChart gains={peers} fairWithin={answer?.fairWithin ?? 0} />}
      </div>
      <small>
        A gain is the wins that follow when a bot is made to buy the card as its tier opens, less the mean of its peers.
        The line is a 95% interval, and the band is fair. {answer?.caveat}
      </small>
    </>
  );
}
