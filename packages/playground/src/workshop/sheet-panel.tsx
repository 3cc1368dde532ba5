import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../app/files.ts";
import { gameRegistry } from "../app/game.ts";
import type { Sheet, SheetRules } from "../app/sheet.ts";
import type { StoreProps } from "../app/state.ts";
import { NO_WORK, type Work } from "../app/work.ts";
import { messageOf, Problem } from "../page.tsx";
import { NumberField } from "./fields.tsx";
import { downloadSheet, problemWithRules, readSheet, rulesFile } from "./sheet-files.ts";

/** The most that the engine takes. */
const MAX_TEAM_SIZE = 8;
const MAX_BUDGET = 1_000_000;

function withSheet({ sheet: open, shelved, ...own }: Work, sheet: Sheet): Work {
  return { ...NO_WORK, sheet, shelved: open ? shelved : own };
}

/** Opens a sheet in place of the page's game, and gives it back with the edits. */
export function SheetPanel({ store }: StoreProps): VNode {
  const { work, sheet, drafts, edit, say } = store;
  const [problem, setProblem] = useState<string>();
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const next = await readSheet(file, sheet?.rules);
      edit(`opening ${next.name}`, (now) => withSheet(now, next), { chosen: undefined });
      setProblem(undefined);
    } catch (error) {
      setProblem(`${file.name} was not opened, and nothing has changed.\n${messageOf(error)}`);
    }
    // Or else the same file, once mended, could not be chosen again.
    input.value = "";
  };
  const close = (name: string): void =>
    edit(`closing ${name}`, (now) => (now.sheet ? (now.shelved ?? NO_WORK) : now), { chosen: undefined });
  const leftOut = Object.keys(work.drafts).length > drafts.length ? " Animals marked “left out” are not in it." : "";

  return (
    <section class="panel stack" aria-label="Sheet">
      <div class="row">
        <label class="button file">
          Open a sheet
          <input type="file" accept=".csv,.tsv,.txt" onChange={({ currentTarget }) => void open(currentTarget)} />
        </label>
        {sheet && (
          <>
            <button type="button" onClick={() => say(downloadSheet(sheet, drafts) + leftOut)}>
              Download the sheet
            </button>
            <button type="button" onClick={() => download("rules.ts", rulesFile(sheet.rules))}>
              Download the rules
            </button>
          </>
        )}
        {work.sheet ? (
          <button type="button" onClick={() => close(work.sheet?.name ?? "")}>
            Close {work.sheet.name}
          </button>
        ) : (
          <small>
            Play your own cards: a CSV file with the columns Name, HP, Damage and, if you like, Cost and Ability.
          </small>
        )}
      </div>
      {sheet && <Rules store={store} sheet={sheet} />}
      {problem && <Problem>{problem}</Problem>}
    </section>
  );
}

function Rules({ store, sheet }: StoreProps & { sheet: Sheet }): VNode {
  const { isLine, teamSize, minTeamSize, budget } = sheet.rules;
  const withRules = (work: Work, change: Partial<SheetRules>): Work =>
    work.sheet ? { ...work, sheet: { ...work.sheet, rules: { ...work.sheet.rules, ...change } } } : work;
  // Teams that had to be full stay so.
  const sized = (size: number): Partial<SheetRules> => ({
    teamSize: size,
    minTeamSize: minTeamSize === teamSize ? size : Math.min(size, minTeamSize),
  });
  const check = (change: Partial<SheetRules>): string | undefined =>
    problemWithRules({ ...sheet, rules: { ...sheet.rules, ...change } });
  const game = gameRegistry(false, sheet);
  const notes = game.plugins.flatMap(({ notes = [], notesOn }) => [...notes, ...(notesOn?.(game) ?? [])]);

  return (
    <>
      <div class="fields" role="group" aria-label="Rules">
        <label class="box name-box">
          Turn
          <select
            value={String(isLine)}
            onChange={({ currentTarget: { value } }) =>
              store.edit("the change of turn", (work) => withRules(work, { isLine: value === "true" }))
            }
          >
            <option value="true">A line: the fronts clash</option>
            <option value="false">Animal War’s: all attack</option>
          </select>
        </label>
        <NumberField
          store={store}
          label="Team size"
          what="the team size"
          range={{ min: 1, max: MAX_TEAM_SIZE }}
          value={teamSize}
          check={(size) => check(sized(size))}
          change={(work, size) => withRules(work, sized(size))}
        />
        <NumberField
          store={store}
          label="Fewest animals"
          what="the fewest animals"
          range={{ min: 1, max: teamSize }}
          value={minTeamSize}
          check={(fewest) => check({ minTeamSize: fewest })}
          change={(work, fewest) => withRules(work, { minTeamSize: fewest })}
        />
        <NumberField
          store={store}
          label="Budget, if any"
          what="the budget"
          isOptional
          range={{ min: 0, max: MAX_BUDGET }}
          value={budget}
          check={(most) => check({ budget: most })}
          change={(work, most) => withRules(work, { budget: most })}
        />
      </div>
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
    </>
  );
}
