// The gallery's animals in one registry, with those of Animal War and the bonus.
import Boa from "../docs/examples/boa.ts";
import Bodyguard from "../docs/examples/bodyguard.ts";
import crickets from "../docs/examples/cricket.ts";
import moles from "../docs/examples/moles.ts";
import Mosquito from "../docs/examples/mosquito.ts";
import Ox from "../docs/examples/ox.ts";
import Porcupine from "../docs/examples/porcupine.ts";
import Snake from "../docs/examples/snake.ts";
import Sniper from "../docs/examples/sniper.ts";
import weakerDragon from "../docs/examples/weaker-dragon.ts";
import { withBonus } from "./battle.ts";

export const gallery = {
  name: "gallery",
  animals: [Boa, Bodyguard, ...crickets, Mosquito, Ox, Porcupine, Snake, Sniper],
};
export const registry = withBonus.clone().use(gallery, moles, weakerDragon);
