import { Game, recordBattle } from "@war/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { registryFor, type Setup } from "../app/link.ts";
import { Viewer } from "../viewer/viewer.tsx";
import { CounterFinder } from "./counter-finder.tsx";
import { TeamPicker } from "./team-picker.tsx";

export interface SetupProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

export function BattleView({ setup, onChange }: SetupProps): VNode {
  const key = JSON.stringify(setup);
  const [registry, replay] = useMemo(() => {
    const registry = registryFor(setup);
    return [registry, recordBattle(new Game({ registry, teams: setup.teams }))] as const;
  }, [key]);
  return (
    <div class="stack">
      <Viewer key={key} replay={replay} />
      <div class="split">
        <TeamPicker registry={registry} setup={setup} onChange={onChange} />
        <CounterFinder setup={setup} onChange={onChange} />
      </div>
    </div>
  );
}
