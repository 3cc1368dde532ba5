import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DEFAULT_SETUP, formatLink, parseLink, VIEWS, type Link, type Setup } from "./app/link.ts";
import { ArenaView } from "./arena/arena-view.tsx";
import { BattleView } from "./battle/battle-view.tsx";
import { gameProblem } from "./app/game.ts";
import { messageOf, mount, Problem } from "./page.tsx";
import "./styles/playground.css";
import { Workshop } from "./workshop/workshop.tsx";

function currentLink(): Link & { readonly problem?: string } {
  try {
    return parseLink(location.hash);
  } catch (error) {
    return { view: "battle", setup: DEFAULT_SETUP, problem: messageOf(error) };
  }
}

function Playground(): VNode {
  const [{ view, setup, problem }, setLink] = useState(currentLink);
  useEffect(() => {
    const follow = (): void => setLink(currentLink());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const showBattle = (next: Setup): void => void (location.hash = formatLink({ view: "battle", setup: next }));

  // All three stay mounted, so that a draft animal or a game in progress survives a look at another view.
  return (
    <>
      <header class="masthead">
        <h1>@war playground</h1>
        <nav aria-label="Views">
          {VIEWS.map((each) => (
            <a key={each} href={formatLink({ view: each, setup })} aria-current={each === view ? "page" : undefined}>
              {each.charAt(0).toUpperCase() + each.slice(1)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {problem && <Problem>This link is damaged, so here is the usual battle. {problem}</Problem>}
        <div hidden={view !== "battle"}>
          <BattleView setup={setup} onChange={showBattle} />
        </div>
        <div hidden={view !== "workshop"}>
          <Workshop setup={setup} isActive={view === "workshop"} onField={showBattle} />
        </div>
        <div hidden={view !== "arena"}>
          <ArenaView isActive={view === "arena"} />
        </div>
      </main>
    </>
  );
}

// The work is not touched while the game is broken, so it is all there once the game is mended.
mount(gameProblem ? () => <Problem>Your game did not load. {gameProblem}</Problem> : Playground);
