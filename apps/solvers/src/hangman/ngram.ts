import { BLANK } from '@gamemark/engine/hangman';
import { type LetterModel, trainModel } from './letter-model.ts';
import { type Lexicon, spell } from './lexicon.ts';
import type { HangmanPosition } from './referee.ts';
import { Spellings } from './spellings.ts';

/** How much of a listed word's chance is taken away. Not all of it, as `Spellings` may have dropped the word. */
const RULED_OUT = 0.95;

/** Guesses the letter likeliest to fill a blank, by how the list's words are spelt. */
export class NgramGuesser {
  private readonly model: LetterModel;
  private readonly spellings: Spellings;

  /** If `heldOut`, the secret is known to be none of the list's words. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly heldOut: boolean,
  ) {
    this.model = trainModel(lexicon.words, lexicon.alphabet);
    this.spellings = new Spellings(this.model);
  }

  /** `undefined` once every letter of the list has been guessed. */
  bestLetter(position: HangmanPosition): string | undefined {
    const { alphabet } = this.lexicon;
    const { pattern, guessed } = position;
    const letters = [...alphabet.keys()];
    const unguessed = letters.filter((letter) => !guessed.includes(alphabet[letter] as string));
    if (unguessed.length === 0) return undefined;
    const choices = [...pattern].map((shown) => {
      if (shown === BLANK) return unguessed;
      return alphabet.includes(shown) ? [alphabet.indexOf(shown)] : letters;
    });
    const chances = this.spellings.chancesByPlace(choices);
    if (this.heldOut)
      for (const word of spell(this.lexicon.candidates(position))) this.ruleOut(word, chances);

    // The blanks are taken to be independent here.
    const absent = unguessed.map(() => 1);
    chances.forEach((here, place) => {
      if (pattern[place] !== BLANK) return;
      const total = here.reduce((sum, chance) => sum + chance, Number.MIN_VALUE);
      unguessed.forEach((letter, index) => {
        (absent[index] as number) *= 1 - (here[letter] as number) / total;
      });
    });
    return alphabet[unguessed[absent.indexOf(Math.min(...absent))] as number];
  }

  private ruleOut(word: string, chancesByPlace: Float64Array[]): void {
    const { symbols, chances, next, start } = this.model;
    const letters = [...word].map((letter) => this.lexicon.alphabet.indexOf(letter));
    let state = start;
    let chance = RULED_OUT;
    for (const symbol of [...letters, symbols - 1]) {
      chance *= chances[state * symbols + symbol] as number;
      state = next[state * symbols + symbol] as number;
    }
    chancesByPlace.forEach((here, place) => {
      const letter = letters[place] as number;
      here[letter] = Math.max((here[letter] as number) - chance, 0);
    });
  }
}
