import { expect, test } from "vitest";
import { newlyLeftOut, playableOf } from "./follow.ts";
import { problemWithRenaming, withName } from "./rename.ts";

const card = (name, ability) => ({ name, isNew: true, ability, changes: { maxHp: 3, damage: 1 } });
const workWith = (name, ability) => ({ drafts: { "#1": card(name), "#2": card("Bear", ability) }, unticked: {} });

test.each([
  ["Cub", "Pup", "On death, summon Cub in its place.", "On death, summon Pup in its place."],
  ["Cub", "Ox", "On death, summon a cub in its place.", "On death, summon an Ox in its place."],
  ["Cub", "Fox", "On death, summon 2 Cubs at the back.", "On death, summon 2 Foxes at the back."],
  ["Sea Cub", "Pup", "When hurt, summon Sea Cub at the back.", "When hurt, summon Pup at the back."],
  ["Death", "Pup", "On death, summon Death in its place.", "On death, summon Pup in its place."],
  ["cub", "Cub", "On death, summon cub in its place.", "On death, summon Cub in its place."],
])("%s becomes %s in a sentence that summons it", (old, name, before, after) => {
  const work = withName(workWith(old, before), "#1", name);
  expect(playableOf(work).drafts).toMatchObject([{ name }, { name: "Bear", ability: after }]);
});

test("a name is refused if it is taken, or if a sentence that has the card could not say it", () => {
  const work = workWith("Cub", "On death, summon Cub in its place.");
  expect(problemWithRenaming(work, "#1", "Shark", [])).toBe("There is a card named Shark already.");
  expect(problemWithRenaming(work, "#1", "2 Cubs", [])).toBe("Bear’s ability could not say that name.");
  expect(problemWithRenaming(work, "#1", "Pup", [])).toBeUndefined();
});

test("to remove a card names those that it takes out of the game", () => {
  const work = workWith("Cub", "On death, summon Cub in its place.");
  expect(newlyLeftOut(work, { ...work, drafts: { "#2": work.drafts["#2"] } })).toMatch(/^Bear is left out.*"Cub"/);
});
