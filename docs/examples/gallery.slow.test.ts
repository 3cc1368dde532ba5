import { describe } from "vitest";
import { registry } from "../../test/gallery.ts";
import { battleProperties } from "../../test/properties.ts";
import frontLine from "./front-line.ts";
import reef from "./reef.ts";
import speedOrder from "./speed-order.ts";

describe("in battles that mix the whole gallery, with teams of 1 to 8 and each kind of turn", () => {
  // The reef's animals come without its rules, and under other names, since Animal War has a Shark too.
  const everyone = registry.clone();
  for (const Class of reef.animals) everyone.register(Class, { name: `Reef ${Class.species.name}` });
  const registries = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((teamSize) =>
    [false, true].flatMap((stopAtWipeOut) =>
      [[], [frontLine], [speedOrder]].map((order) =>
        everyone.clone().use({ name: "rules", rules: { teamSize, stopAtWipeOut } }, ...order),
      ),
    ),
  );
  battleProperties(registries, 300);
});
