import { seededRandom } from '@gamemark/engine';
import type { WordIndex, WordSet } from './word-index.ts';

/** Forgetting a set costs time, and never changes an answer. */
const MOST_NOTES = 500_000;

/**
 * Branch and bound on the number of words lost, over the `width` likeliest letters of each position.
 * Given a budget, a method returns the exact number if that is below it, and otherwise a bound that is not.
 */
export class LookAhead {
  /** By digest: twice the losses, plus 1 if that is exact and not just a bound. */
  private readonly notes = new Map<number, number>();
  /** Two random numbers for each word, whose sums make a set's digest. */
  private readonly marks: Int32Array;

  constructor(
    readonly wordIndex: WordIndex,
    private readonly width: number,
  ) {
    const random = seededRandom(0);
    this.marks = Int32Array.from({ length: 2 * wordIndex.words.length }, () => random.below(2 ** 31));
  }

  /** `lives` is the number of misses that would end the game. The words must be more than that. */
  bestLetter(words: WordSet, lives: number): string {
    const note = this.notes.get(this.digestOf(words, lives)) ?? 0;
    const floor = note >> 1;
    const [, letter] = this.tryLetters(words, lives, floor, note & 1 ? floor + 1 : Infinity);
    return this.wordIndex.alphabet[letter] as string;
  }

  private fewestLosses(words: WordSet, lives: number, budget: number): number {
    // A miss rules out a word at least, so these cannot use up the lives.
    if (words.length <= lives) return 0;
    if (lives === 0) return words.length;
    const digest = this.digestOf(words, lives);
    const note = this.notes.get(digest) ?? 0;
    if (note & 1 || note >> 1 >= budget) return note >> 1;
    const [losses] = this.tryLetters(words, lives, note >> 1, budget);
    if (this.notes.size === MOST_NOTES) this.notes.clear();
    this.notes.set(digest, 2 * losses + Number(losses < budget));
    return losses;
  }

  private tryLetters(
    words: WordSet,
    lives: number,
    floor: number,
    budget: number,
  ): [losses: number, letter: number] {
    const counts = this.wordIndex.countLetters(words);
    let best = budget;
    let chosen = 0;
    for (let tried = 0; tried < this.width && best > floor; ) {
      const letter = indexOfHighest(counts);
      const count = counts[letter] as number;
      if (count === 0 || (lives === 1 && words.length - count >= best)) break;
      counts[letter] = 0;
      if (count === words.length && !this.tellsApart(words, letter)) continue;
      const losses = this.lossesAfter(words, letter, lives, best);
      if (losses < best) {
        best = losses;
        chosen = letter;
      }
      // A sure letter is free information: nothing is gained by putting it off.
      tried += count === words.length ? this.width : 1;
    }
    return [best, chosen];
  }

  private lossesAfter(words: WordSet, letter: number, lives: number, budget: number): number {
    const parts = this.wordIndex.split(words, letter);
    let losses = 0;
    for (let part = 0; part < parts.length && losses < budget; part++) {
      losses += this.fewestLosses(parts[part] as WordSet, part === 0 ? lives - 1 : lives, budget - losses);
    }
    return losses;
  }

  private tellsApart(words: WordSet, letter: number): boolean {
    const first = this.wordIndex.layoutOf(words[0] as number, letter);
    return words.some((word) => this.wordIndex.layoutOf(word, letter) !== first);
  }

  private digestOf(words: WordSet, lives: number): number {
    let high = 0;
    let low = lives;
    for (const word of words) {
      high = (high + (this.marks[2 * word] as number)) | 0;
      low = (low + (this.marks[2 * word + 1] as number)) | 0;
    }
    return (high & 0x3fffff) * 2 ** 31 + (low & 0x7fffffff);
  }
}

function indexOfHighest(counts: readonly number[]): number {
  let highest = 0;
  for (let index = 1; index < counts.length; index++) {
    if ((counts[index] as number) > (counts[highest] as number)) highest = index;
  }
  return highest;
}
