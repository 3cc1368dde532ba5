import type { VNode } from "preact";
import { gameProblem, gameRegistry } from "./app/game.ts";
import { formatLink, VIEWS } from "./app/link.ts";
import { RosterNotice } from "./app/roster-notice.tsx";
import { useStore } from "./app/state.ts";
import { inWords } from "./app/words.ts";
import { ArenaView } from "./arena/arena-view.tsx";
import { BattleView } from "./battle/battle-view.tsx";
import { Guide } from "./guide.tsx";
import { Guard, mount, Problem } from "./page.tsx";
import { PlayView } from "./play/play-view.tsx";
import "./styles/playground.css";
import "./styles/battle.css";
import "./styles/workshop.css";
import "./styles/play.css";
import { gameName } from "./viewer/game-name.ts";
import { Workshop } from "./workshop/workshop.tsx";

const name = gameName(gameRegistry(false).plugins.map((plugin) => plugin.name));
if (!gameProblem) document.title = `${name} · ${document.title}`;

function Playground(): VNode {
  const store = useStore();
  const { view, setup, linkProblem } = store;

  // Battle, Workshop and Arena stay mounted, so that a balancing or a game in progress survives a look at another view.
  return (
    <>
      <header class="masthead">
        <h1>
          {setup.sheet ? gameName([setup.sheet.name]) : name} <small>@war playground</small>
        </h1>
        {view === "battle" && !gameRegistry(false, store.sheet).rules.shop && (
          <a class="way-in" href={formatLink({ view: "play", setup })}>
            Try Orchard, a game with a shop
          </a>
        )}
        <nav aria-label="Views">
          {VIEWS.map((each) => (
            <a key={each} href={formatLink({ view: each, setup })} aria-current={each === view ? "page" : undefined}>
              {inWords(each)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {linkProblem && <Problem>{linkProblem}</Problem>}
        {view === "play" && (
          <Guard what="The game">
            <PlayView store={store} />
          </Guard>
        )}
        {view === "battle" && <RosterNotice store={store} />}
        <div hidden={view !== "battle"}>
          <BattleView store={store} />
        </div>
        <div hidden={view !== "workshop"}>
          <Workshop store={store} />
        </div>
        <div hidden={view !== "arena"}>
          <Guard what="The Arena">
            <ArenaView isActive={view === "arena"} />
          </Guard>
        </div>
        {view === "guide" && <Guide />}
      </main>
    </>
  );
}

// The work is not touched while the game is broken, so it is all there once the game is mended.
mount(gameProblem ? () => <Problem>Your game did not load. {gameProblem}</Problem> : Playground);
