import { drawsOf, Random, restart } from "../../../random.ts";

/** A fork's stream is the number of its turn, so these are never a battle's own. */
const ASIDE_STREAMS = 2 ** 40;

/** A battle's random numbers. They are made on first use, since most battles roll no dice. */
export class Dice {
  wasTossedAside = false;
  private seed: number;
  private stream = 0;
  private generator: Random | undefined = undefined;
  private wasAsked = false;

  constructor(seed: number) {
    this.seed = seed;
  }

  get random(): Random {
    this.wasAsked = true;
    return (this.generator ??= new Random(this.seed, this.stream));
  }

  /** How many numbers have been drawn since the last seed. */
  get draws(): number {
    return this.generator ? drawsOf(this.generator, this.stream) : 0;
  }

  /** Whether they have been used since the last seed. */
  get wereUsed(): boolean {
    return this.wasAsked || this.draws > 0;
  }

  /** A coin for one turn, which draws none of the battle's numbers and is no use of them. */
  tossAside(turn: number): boolean {
    this.wasTossedAside = true;
    return new Random(this.seed, ASIDE_STREAMS + turn).chance(1, 2);
  }

  noteUse(): void {
    this.wasAsked = true;
  }

  /** The generator stays the same object, since an animal may have kept it. */
  reseed(seed: number, stream: number): void {
    this.seed = seed;
    this.stream = stream;
    this.wasAsked = this.wasTossedAside = false;
    if (this.generator) restart(this.generator, seed, stream);
  }
}
