// Tiny visits to a shop. A scene is a team and its offers: "X, Ant*3 5/9 +Honey | Ant, Apple" has three copies of Ant
// with 5 damage and 9 HP. The cards X and Y have the abilities that are given, and the item Gift has the third.
import { fromSheet } from "@war/abilities";
import { line, Registry, speciesOf } from "@war/core";
import { Run } from "@war/shop";

export const HEADER = "Name;Kind;Tier;Damage;HP;Cost;Max per team;Summon only;Traits;Ability";

const CARDS = fromSheet(`${HEADER}
Ant;;;2;3
Bee;;;1;1
Cow;;;4;5;7
Elk;;;1;4;;1
Tick;;;1;3;;;yes
Honey;Item;;;;;;;;On death, summon Tick in its place.
Melon;Item;;;;;;;;It takes 200 less damage, once.
Apple;Item;;;;2;;;;When bought, give itself +1 damage and +1 HP.`);

/** A game in a line, from the rows of a sheet. `more` is the rest of the plugin that has its rules. */
export function gameOf(rows, shop = {}, { rules, phrases, sheets = [], ...more } = {}) {
  const plugin = { name: "rules", rules: { ...line, minTeamSize: 1, shop, ...rules }, ...more };
  return new Registry().use(fromSheet(`${HEADER}\n${rows}`, { phrases, name: "own" }), ...sheets, plugin);
}

export function gameWith(abilities = [], shop = {}, { rows = "", ...more } = {}) {
  const [x = "", y = "", gift = ""] = [abilities].flat();
  return gameOf(`X;;;1;2;;;;;${x}\nY;;;1;2;;;;;${y}\nGift;Item;;;;;;;;${gift}\n${rows}`, shop, {
    ...more,
    sheets: [CARDS],
  });
}

export function scene(registry, text, fields = {}) {
  const unit = (written) => {
    const [, name, copies = 1, damage, hp, item] = /^(\w+)(?:\*(\d+))?(?: (\d+)\/(\d+))?(?: \+(\w+))?$/.exec(written);
    const species = speciesOf(registry.card(name).Class);
    const form = { damage: +(damage ?? species.damage), hp: +(hp ?? species.maxHp), item, keywords: [] };
    return { name, copies: +copies, frozen: false, kept: form, now: form, counts: [] };
  };
  const [team, offers = []] = text.split("|").map((part) => (part.trim() ? part.trim().split(", ").map(unit) : []));
  return Run.fromJSON({ ...new Run({ registry }).toJSON(), team, offers, ...fields }, registry);
}

const DUMMIES = { Weak: [0, 1], Gnat: [1, 3], Giant: [99, 999] };

/** A card, or an opponent that the shop does not sell. */
export function slotOf(name) {
  const [damage, maxHp] = DUMMIES[name] ?? [];
  return maxHp ? { animal: "Ant", damage, maxHp } : name;
}

const MOVES = {
  buy: (offer, position) => ({ type: "buy", offer, position }),
  merge: (offer, position) => ({ type: "merge", offer, position }),
  join: (from, position) => ({ type: "merge", from, position }),
  sell: (position) => ({ type: "sell", position }),
  move: (from, position) => ({ type: "move", from, position }),
  roll: () => ({ type: "roll" }),
  freeze: (offer) => ({ type: "freeze", offer }),
};

/** Plays "buy 0 1; join 0 1; fight Giant Ant". The numbers are a move's fields, and `join` merges two of the team. */
export function act(run, script) {
  for (const [verb, ...words] of script ? script.split("; ").map((step) => step.split(" ")) : []) {
    if (verb === "fight") run.fight(words.map(slotOf));
    else run.play(MOVES[verb](...words.map(Number)));
  }
  return run;
}

export function shown(units) {
  const one = ({ name, damage, hp, level = 1, item, keywords = [] }) =>
    [
      name,
      hp && `${damage}/${hp}`,
      level > 1 && `L${level}`,
      ...[item ?? [], keywords].flat().map((each) => `+${each}`),
    ]
      .filter(Boolean)
      .join(" ");
  return units.map(one).join(", ");
}

/** The team and the gold after some moves. */
export function after(registry, text, script) {
  const run = act(scene(registry, text), script);
  return `${shown(run.team)}; ${run.gold}`;
}

export function eventsOf(run, script) {
  const events = [];
  const stop = run.on((event) => events.push(event));
  act(run, script);
  stop();
  return events;
}

/** Plays a run to its end against each round's `rival`. It buys at random while it can, and sells only from five. */
export function playAtRandom(run, random, rival) {
  while (!run.isOver) {
    const isFull = run.team.length >= 5;
    const moves = run.moves().filter(({ type, offer }) => (type === "sell" ? isFull : type !== "freeze" && offer >= 0));
    const spends = moves.some(({ type }) => type !== "sell") || (isFull && run.gold >= run.rules.price);
    if (spends) run.play(random.pick(moves));
    else run.fight(rival(run.round));
  }
  return run;
}
