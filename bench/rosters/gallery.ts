// Animals of the gallery, with the special moves that their traits join.
import { animals } from "@war/animals";
import { definePlugin } from "@war/core";
import Boa from "../../docs/examples/boa.ts";
import Bodyguard from "../../docs/examples/bodyguard.ts";
import { Cricket, ZombieCricket } from "../../docs/examples/cricket.ts";
import { digIn, Mole } from "../../docs/examples/moles.ts";
import Mosquito from "../../docs/examples/mosquito.ts";
import Ox from "../../docs/examples/ox.ts";
import Porcupine from "../../docs/examples/porcupine.ts";
import Rhino from "../../docs/examples/rhino.ts";
import Snake from "../../docs/examples/snake.ts";
import Sniper from "../../docs/examples/sniper.ts";

export default definePlugin({
  name: "gallery",
  animals: [Boa, Bodyguard, Cricket, ZombieCricket, Mole, Mosquito, Ox, Porcupine, Rhino, Snake, Sniper],
  specialMoves: [...(animals.specialMoves ?? []), digIn],
});
