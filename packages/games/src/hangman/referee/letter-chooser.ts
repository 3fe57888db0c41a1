import type { Random } from '@gamemark/engine';
import { BLANK } from '@gamemark/engine/hangman';
import type { Shown } from './record.ts';
import type { Clues, Vocabulary } from './vocabulary.ts';

/** What can be made of a position. */
export interface Forecast {
  /** The submission's own words that a correct program could be holding. */
  fitting: string[];
  /** The word, if only one of the submission's own fits. */
  word?: string;
  /** The letter likeliest to hit, and the one likeliest to miss. */
  hit?: string;
  miss?: string;
  /** A guessed letter of the likely word that the board does not show. */
  unrevealed?: string;
  /** The likely word as the student wrote it. */
  spelling?: string;
  /** Different letters still to find, at a guess. */
  lettersLeft: number;
}

const COMMONEST_FIRST = 'eaisrntolcdupmghbyfvkwzxjq';
/** Enough words to rank the letters by. */
const SAMPLE = 2000;
/** The letter to be found last counts for next to nothing, once so few words are left that it is known. */
const SAVED_LETTER = { worth: 0.01, fewWords: 40 };

export class LetterChooser {
  /** How far earlier games got with words that no list of ours has. */
  private readonly unfinished: Clues[] = [];

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly alphabet: string,
    private readonly random: Random,
  ) {}

  remember(clues: Clues): void {
    const earlier = this.earlierGame(clues);
    const [board] = clues.boards;
    if (!earlier || !board) this.unfinished.push(clues);
    else {
      earlier.boards = [
        [...board].map((cell, at) => (cell === BLANK ? earlier.boards[0]?.[at] : cell)).join(''),
      ];
      earlier.guessed = [...new Set([...earlier.guessed, ...clues.guessed])];
    }
  }

  /** The letter at position `saved` of the word is kept for last. */
  forecast(clues: Clues, shown: readonly Shown[], saved: number, knownWord?: string): Forecast {
    const fitting = this.vocabulary.ownFits(clues);
    const own = knownWord && fitting.includes(knownWord) ? [knownWord] : fitting;
    const faulty = own.length > 0 ? [] : this.vocabulary.faultyFits(clues);
    const earlier = own.length + faulty.length > 0 ? undefined : this.earlierGame(clues);
    const isFaulty = faulty.length > 0 && (faulty.length <= 3 || !this.vocabulary.hasAnyFit(clues));
    const words = own.length > 0 ? own : isFaulty ? faulty : this.vocabulary.otherFits(earlier ?? clues);
    const sample =
      words.length > SAMPLE ? Array.from({ length: SAMPLE }, () => this.random.pick(words)) : words;

    const known = earlier?.boards[0] ?? '';
    const letters = [
      ...new Set([...COMMONEST_FIRST, ...this.alphabet, ...(words.length <= 3 ? words.join('') : '')]),
    ];
    const open = letters.filter((letter) => !clues.guessed.includes(letter));
    const chance = (letter: string): number => {
      if (earlier?.guessed.includes(letter)) return known.includes(letter) ? 2 * SAMPLE : -1;
      // Gallows art has a head, which a first "o" would seem to reveal.
      const discount = letter === 'o' && clues.hits.length === 0 ? 0.5 : 1;
      let worth = 0;
      for (const word of sample)
        if (word.includes(letter))
          worth +=
            word.at(saved) === letter && sample.length < SAVED_LETTER.fewWords ? SAVED_LETTER.worth : 1;
      return worth * discount;
    };
    const ranked = open
      .map((letter) => ({ letter, chance: chance(letter) }))
      .sort((a, b) => b.chance - a.chance);
    const likeliest = ranked.filter((each) => each.chance === ranked[0]?.chance);
    const word = words.length === 1 && (own.length === 1 || isFaulty) ? words[0] : undefined;
    const board = shown.at(-1)?.board;
    const missing = (candidate: string): string | undefined =>
      clues.guessed.find((letter) =>
        [...candidate].some((cell, at) => cell === letter && board?.[at] === BLANK),
      );
    return {
      fitting,
      word,
      // Any order of a known word's letters wins, and each order tests another.
      hit: (word && ranked[0]?.chance ? this.random.pick(likeliest) : ranked[0])?.letter,
      miss: ranked.findLast(({ letter }) => !word?.includes(letter))?.letter,
      unrevealed:
        isFaulty && words.length <= 3 && words[0]?.length === board?.length
          ? missing(words[0] ?? '')
          : undefined,
      spelling: words[0] && this.vocabulary.spelling(words[0]),
      lettersLeft: word
        ? open.filter((letter) => word.includes(letter)).length
        : (board?.split(BLANK).length ?? 9) - 1,
    };
  }

  /** The earlier game that could have had this word and got furthest with it. */
  private earlierGame({ boards, guessed }: Clues): Clues | undefined {
    const agrees = ({ boards: [known = ''], guessed: tried }: Clues): boolean =>
      boards.some(
        (board) =>
          board.length === known.length &&
          [...board].every((cell, at) => {
            const other = known[at] as string;
            if (cell === BLANK) return !guessed.includes(other);
            return other === BLANK ? !tried.includes(cell) : other === cell;
          }),
      );
    const earlier = this.unfinished
      .filter(agrees)
      .sort((one, other) => other.guessed.length - one.guessed.length)[0];
    // Nothing is left to learn from a game that tried every letter.
    return earlier && earlier.guessed.length < this.alphabet.length ? earlier : undefined;
  }
}
