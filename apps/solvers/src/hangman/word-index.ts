import { placesOf } from './letters.ts';

/** Words of one length, by their places in its `WordIndex`. */
export type WordSet = readonly number[];

/** A list's words of one length, indexed for splitting. Letters are named by their places in `alphabet`. */
export class WordIndex {
  /** For each word and letter, a small number for where the letter stands in it; 0 if nowhere. */
  private readonly layouts: Int32Array;
  private readonly layoutByPlaces = new Map([[0, 0]]);
  /** Scratch space for `split`; all zeros between calls. */
  private readonly partOfLayout: Int32Array;
  /** The different letters of each word, one word after another. */
  private readonly letterLists: Uint8Array;
  private readonly listStarts: Int32Array;

  constructor(
    readonly words: readonly string[],
    readonly alphabet: readonly string[],
  ) {
    const numbers = new Map(alphabet.map((letter, index) => [letter, index]));
    this.layouts = new Int32Array(words.length * alphabet.length);
    this.letterLists = new Uint8Array(words.length * (words[0]?.length ?? 0));
    this.listStarts = new Int32Array(words.length + 1);
    let listed = 0;
    words.forEach((word, index) => {
      for (const character of word) {
        const letter = numbers.get(character) as number;
        if (this.layoutOf(index, letter) !== 0) continue;
        const places = placesOf(character, word);
        if (!this.layoutByPlaces.has(places)) this.layoutByPlaces.set(places, this.layoutByPlaces.size);
        this.layouts[index * alphabet.length + letter] = this.layoutByPlaces.get(places) as number;
        this.letterLists[listed++] = letter;
      }
      this.listStarts[index + 1] = listed;
    });
    this.partOfLayout = new Int32Array(this.layoutByPlaces.size);
  }

  layoutOf(word: number, letter: number): number {
    return this.layouts[word * this.alphabet.length + letter] as number;
  }

  /** The layout that `pattern` shows for a guessed letter, or `undefined` if no word has that one. */
  layoutShown(pattern: string, letter: string): number | undefined {
    return this.layoutByPlaces.get(placesOf(letter, pattern));
  }

  /** For each letter, how many of the words have it. */
  countLetters(words: WordSet): number[] {
    const { letterLists, listStarts } = this;
    const counts = Array<number>(this.alphabet.length).fill(0);
    for (const word of words) {
      for (let at = listStarts[word] as number; at < (listStarts[word + 1] as number); at++) {
        (counts[letterLists[at] as number] as number)++;
      }
    }
    return counts;
  }

  /** The words grouped by their answer to `letter`. The first group, which may be empty, lacks it. */
  split(words: WordSet, letter: number): number[][] {
    const { partOfLayout } = this;
    const parts: number[][] = [[]];
    for (const word of words) {
      const layout = this.layoutOf(word, letter);
      if (layout !== 0 && partOfLayout[layout] === 0) partOfLayout[layout] = parts.push([word]) - 1;
      else (parts[partOfLayout[layout] as number] as number[]).push(word);
    }
    for (let part = 1; part < parts.length; part++)
      partOfLayout[this.layoutOf(parts[part]?.[0] as number, letter)] = 0;
    return parts;
  }
}
