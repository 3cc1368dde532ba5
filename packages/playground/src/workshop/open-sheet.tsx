import type { VNode } from "preact";
import type { Sheet } from "../app/sheet.ts";
import type { Store, StoreProps } from "../app/state.ts";
import { NO_WORK } from "../app/work.ts";
import { messageOf } from "../page.tsx";
import { readSheet } from "./sheet-files.ts";

/** Puts a sheet in place of the page's game, or of the sheet that is open. Returns false if another tab is editing. */
export function openSheet({ edit }: Store, sheet: Sheet): boolean {
  return edit(
    `opening ${sheet.name}`,
    ({ sheet: open, shelved, ...own }) => ({ ...NO_WORK, sheet, shelved: open ? shelved : own }),
    { chosen: undefined },
  );
}

/** @param onProblem - Is told why a file was not opened, and told nothing once one is. */
export function OpenSheet({
  store,
  onProblem,
}: StoreProps & { onProblem: (problem: string | undefined) => void }): VNode {
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (!openSheet(store, await readSheet(file, store.sheet)))
        throw new Error("Another tab is editing. Take over in the Workshop.");
      onProblem(undefined);
    } catch (error) {
      onProblem(`${file.name} was not opened, and nothing has changed.\n${messageOf(error)}`);
    }
    // Or else the same file, once mended, could not be chosen again.
    input.value = "";
  };
  return (
    <label class="button file">
      Open a sheet
      <input type="file" accept=".csv,.tsv,.txt" onChange={({ currentTarget }) => void open(currentTarget)} />
    </label>
  );
}
