import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, root, WAR } from "../../../../test/cli.ts";
import { CARDS, play, RULES } from "../../../../test/small-game.ts";
import { diffMarkdown } from "../diff/report.ts";

const edited = CARDS.replace("Ant,2,3", "Ant,2,12");

test("war diff with one patch compares it with the game, and a fall stays a number in CSV", async () => {
  const { stdout } = await play("diff p.json --battles 4000 --csv", {
    "p.json": '{ "animals": { "Elk": { "maxHp": 1 } } }',
  });
  expect(stdout.split("\n")[1]).toMatch(/^Elk,0\.\d+,0\.\d+,-0\.\d+,-0\.\d+,-0\.\d+,changed,7 → 1 HP$/);
});

test("war diff tells sheets of one name apart, and skips teams that one of them lacks", async () => {
  const files = { "new/cards.csv": edited.replace("Bee", "Fly"), t: "Bee,Ant,Cow\nFly,Ant,Cow\nAnt,Cow\nElk,Doe" };
  const { stdout } = await play("diff cards.csv new/cards.csv --teams t --battles 4000", files);
  expect(stdout).toMatch(/Ant +3 → 12 HP\nFly +added\nBee +removed\n.*only one version allows them: 2\./s);
});

test("a sheet that clashes with that of --plugin is told how to compare the two", async () => {
  const { status, stderr } = await play("diff new.csv --plugin cards.csv", { "new.csv": edited });
  expect([status, stderr]).toEqual([2, expect.stringContaining("war diff old.csv new.csv")]);
});

test("a plugin may patch the animals of the sheets that are compared", async () => {
  const rules = RULES.replace("standalone: true,", "standalone: true, patch: { Cow: { maxHp: 4 } },");
  const { stdout } = await play("diff cards.csv cards.csv --battles 1000", { "rules.ts": rules });
  expect(stdout).toMatch(/^The two versions have the same.*No score clearly moved/s);
  expect(stdout).not.toContain("is within");
});

test("a name stays text in Markdown", async () => {
  const { stdout } = await play("diff cards.csv new.csv --battles 2000 --markdown", {
    "new.csv": `${CARDS}@a|<b>\`c,1,1\n`,
  });
  expect(stdout).toContain("| `` @a\\|<b>`c `` | added |");
  expect(stdout).toMatch(/c `` \| {2}\| 0\.\d+ \| added \|/);
});

test("Markdown of 1,500 edits fits in a comment, with the largest changes and a count of the rest", () => {
  const names = Array.from({ length: 1500 }, (_, index) => `Spotted Salamander ${index}`);
  const markdown = diffMarkdown({
    changes: names.map((name) => ({ name, kind: "changed", notes: ["3 → 12 HP"] })).reverse(),
    animals: names.map((name, index) => {
      const change = 0.4 - index / 5000;
      return { name, before: 0.5, after: 0.5 + change, change, low: change - 0.01, high: change + 0.01 };
    }),
    unrepeatable: names,
    skipped: 0,
    battles: 100_000,
    teams: 100_000,
  });
  expect(markdown.length).toBeLessThan(65_536);
  const tables = [...markdown.matchAll(/--- \|\n(.*?)\n\nAnd ([\d,]+) more/gs)].map(([, rows, rest]) => [
    /`(.*?)`/.exec(rows)[1],
    rows.split("\n").length + Number(rest.replace(",", "")),
  ]);
  expect(tables).toEqual([
    [names[0], 1500],
    [names[0], 1500],
  ]);
});

test.skipIf(process.platform === "win32")("the guide's recipe compares a branch with main", () => {
  const [, recipe] = /```sh\n(git fetch[^`]+)```/.exec(readFileSync(join(root, "docs/cli.md"), "utf8"));
  const [origin, clone] = [folder({ "cards.csv": CARDS, "rules.ts": RULES }), folder()];
  const sh = (cwd, script) =>
    execFileSync("sh", ["-ec", script, "sh", process.execPath, WAR, origin], { cwd, stdio: "pipe" });
  sh(
    origin,
    "git init -b main; git add .; git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -m Cards",
  );
  sh(clone, 'git clone "$3" .; git switch -c edit');
  writeFileSync(join(clone, "cards.csv"), edited);
  sh(clone, `node="$1" war="$2"; npx() { shift; "$node" "$war" "$@"; }\n${recipe}`);
  expect(readFileSync(join(clone, "balance.md"), "utf8")).toMatch(
    /\| `Ant` \| `3 → 12 HP` \|.*--- \|\n\| `Ant` \| 0\.\d+ \| 0\.\d+ \| \+0\./s,
  );
});

test("war diff names a --patch that hides an edit, and no other", async () => {
  const [hiding, other] = ["maxHp", "damage"].map((key) => JSON.stringify({ animals: { ant: { [key]: 5 } } }));
  const files = { "new.csv": edited, "a.json": hiding, "b.json": other };
  const { stdout } = await play("diff cards.csv new.csv --patch a.json --patch b.json --battles 1000", files);
  expect(stdout.match(/--patch .*? hides the edit of \S+/g)).toEqual(["--patch a.json hides the edit of Ant.maxHp,"]);
});
