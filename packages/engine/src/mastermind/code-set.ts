import { type Board, type Code, hasRepeats, type Score, scoreGuess } from './rules.ts';

/** An immutable set of secrets, lowest first, packed one byte to a peg. */
export class CodeSet {
  private constructor(
    private readonly holes: number,
    private readonly pegs: Uint8Array,
  ) {}

  static all({ holes, colors, repeats }: Board): CodeSet {
    const count = colors ** holes;
    const pegs = new Uint8Array(count * holes);
    for (let index = 0; index < count; index++) {
      for (let hole = holes - 1, rest = index; hole >= 0; hole--, rest = Math.floor(rest / colors)) {
        pegs[index * holes + hole] = rest % colors;
      }
    }
    const all = new CodeSet(holes, pegs);
    return repeats ? all : all.filter((code) => !hasRepeats(code));
  }

  get size(): number {
    return this.pegs.length / this.holes;
  }

  at(index: number): Code {
    return Array.from(this.pegs.subarray(index * this.holes, (index + 1) * this.holes));
  }

  /** The code passed to `keep` is overwritten after each call. */
  filter(keep: (code: Code) => boolean): CodeSet {
    const { holes, pegs } = this;
    const kept = new Uint8Array(pegs.length);
    const code = new Array<number>(holes).fill(0);
    let length = 0;
    for (let start = 0; start < pegs.length; start += holes) {
      for (let hole = 0; hole < holes; hole++) code[hole] = pegs[start + hole] as number;
      if (!keep(code)) continue;
      for (let hole = 0; hole < holes; hole++) kept[length++] = code[hole] as number;
    }
    return new CodeSet(holes, kept.subarray(0, length));
  }

  /** The secrets that would answer `guess` with `score`. */
  fitting(guess: Code, score: Score): CodeSet {
    return this.filter((secret) => {
      const { perfect, good } = scoreGuess(secret, guess);
      return perfect === score.perfect && good === score.good;
    });
  }

  *[Symbol.iterator](): Iterator<Code> {
    for (let index = 0; index < this.size; index++) yield this.at(index);
  }
}
