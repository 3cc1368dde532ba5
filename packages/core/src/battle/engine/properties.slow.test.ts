import { withBonus } from "../../../../../test/battle.ts";
import { battleProperties } from "../../../../../test/properties.ts";

battleProperties(withBonus);
