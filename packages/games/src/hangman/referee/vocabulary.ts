import { BLANK, fitsPattern } from '@gamemark/engine/hangman';
import type { WordSources } from './word-sources.ts';

/** What a game has shown of its word so far. */
export interface Clues {
  /** The board, or each that the blanks could be until a letter shows which it is. */
  boards: string[];
  /** Letters that were guessed, in lower case. */
  guessed: string[];
  /** Those of them that the program took for hits. */
  hits: string[];
}

/** Words indexed by length, folded to the form in which a board shows them. */
class WordSet {
  private readonly byLength: string[][] = [];
  readonly spellings = new Map<string, string>();

  constructor(words: Iterable<string> = []) {
    for (const word of words) this.add(word);
  }

  add(spelling: string): void {
    const word = fold(spelling);
    const isKnown = this.spellings.has(word);
    // Of "rose" and "Rose" either may be drawn, and only the second may need a capital.
    if (!isKnown || spelling !== spelling.toLowerCase()) this.spellings.set(word, spelling);
    if (isKnown) return;
    this.byLength[word.length] ??= [];
    this.byLength[word.length]?.push(word);
  }

  ofLength(length: number): readonly string[] {
    return this.byLength[length] ?? [];
  }

  fitting({ boards, guessed }: Clues): string[] {
    return boards.flatMap((board) =>
      this.ofLength(board.length).filter((word) => fitsPattern(word, board, guessed)),
    );
  }
}

/** The words that a program could have drawn, from the likeliest source to the least. */
export class Vocabulary {
  readonly lists: readonly (readonly string[])[];
  private listed: WordSet;
  private others: WordSet;
  private seen = new WordSet();
  /** The source's words, once they are known not to be all that the program draws. */
  private distrusted?: WordSet;
  private dictionary?: WordSet;

  constructor(
    sources: WordSources,
    private readonly loadDictionary: () => readonly string[],
  ) {
    this.lists = sources.lists;
    this.listed = new WordSet([...sources.lists.flat(), ...sources.singles]);
    this.others = new WordSet(sources.others);
  }

  remember(word: string): void {
    this.seen.add(word);
  }

  /**
   * A word that the source does not show proves that what we took for its list is a part of it at best,
   * and perhaps only messages. From then on those words help to play, but are no evidence of a fault.
   * Says whether `word` is the first such word.
   */
  distrustsAfter(word: string): boolean {
    const known = [this.listed, this.others];
    if (this.distrusted || known.some(({ spellings }) => spellings.has(word))) return false;
    // A faulty board may leave out a letter of its word, or jumble them.
    const couldBe = (listed: string): boolean =>
      [0, 1].includes(listed.length - word.length) && [...word].every((letter) => listed.includes(letter));
    if ([...this.listed.spellings.keys()].some(couldBe)) return false;
    this.distrusted = new WordSet(known.flatMap(({ spellings }) => [...spellings.values()]));
    [this.listed, this.others, this.seen] = [new WordSet(), new WordSet(), new WordSet()];
    return true;
  }

  isListed(word: string): boolean {
    return this.listed.spellings.has(word) || this.seen.spellings.has(word);
  }

  /** A word that the program could draw, and that none of its messages holds. */
  isOnlyListed(word: string): boolean {
    return this.isListed(word) && !(this.distrusted ?? this.others).spellings.has(word);
  }

  /** Whether `other` is in the same list as `word`, and in none of the program's messages. */
  isListedBeside(word: string, other: string): boolean {
    if (!this.isOnlyListed(other)) return false;
    const spellings = [word, other].map((each) => this.spelling(each) ?? '');
    return this.lists.some((list) => spellings.every((spelling) => list.includes(spelling)));
  }

  /** Whether the word is in a list that the program is known to draw from. */
  isBesideSeen(word: string): boolean {
    return [...this.seen.spellings.keys()].some((seen) => seen !== word && this.isListedBeside(seen, word));
  }

  /** The word as the student wrote it, if it is in the submission. */
  spelling(word: string): string | undefined {
    return (this.distrusted ?? this.listed).spellings.get(word) ?? this.others.spellings.get(word);
  }

  /** The submission's own words that a correct program could be holding. */
  ownFits(clues: Clues): string[] {
    const listed = [...new Set([...this.listed.fitting(clues), ...this.seen.fitting(clues)])];
    return listed.length > 0 || this.listed.spellings.size > 2 ? listed : this.others.fitting(clues);
  }

  /** Words of messages and of our dictionary, for when the submission's lists do not have the word. */
  otherFits(clues: Clues): string[] {
    const others = (this.distrusted ?? this.others).fitting(clues);
    if (others.length > 0 && clues.hits.length > 0) return others;
    this.dictionary ??= new WordSet(this.loadDictionary());
    return [...others, ...this.dictionary.fitting(clues)];
  }

  /** Whether any word of the submission fits, however unlikely its place in the source. */
  hasAnyFit(clues: Clues): boolean {
    return [this.listed, this.seen, this.others].some((words) => words.fitting(clues).length > 0);
  }

  /** Listed words that a faulty program could be holding: the board agrees as far as it goes, or the hits do. */
  faultyFits(clues: Clues): string[] {
    const byBoard = clues.boards.flatMap((board) =>
      this.listed.ofLength(board.length).filter((word) => agreesWithBoard(word, board)),
    );
    const exact = byBoard.filter((word) => agreesWithHits(word, clues));
    if (exact.length > 0) return exact;
    const byHits = [...this.listed.spellings.keys()].filter((word) => agreesWithHits(word, clues));
    const isRevealing = clues.boards.some((board) => /[^_]/.test(board));
    return byBoard.length > 0 && (isRevealing || byHits.length === 0) ? byBoard : byHits;
  }

  /** For telling the board from art: 2 if a listed word fits it, 1 if one has its letters in their places. */
  fit(board: string, guessed: readonly string[], named: readonly string[]): number {
    const words = [named, this.listed.ofLength(board.length), this.seen.ofLength(board.length)];
    if (words.some((some) => some.some((word) => fitsPattern(word, board, guessed)))) return 2;
    return words.some((some) => some.some((word) => agreesWithBoard(word, board))) ? 1 : 0;
  }
}

/** A board shows a phrase's spaces and hyphens as gaps. */
export function fold(spelling: string): string {
  return spelling.toLowerCase().replace(/[' -]/g, '');
}

export function agreesWithBoard(word: string, board: string): boolean {
  if (word.length !== board.length) return false;
  for (let index = 0; index < board.length; index++) {
    if (board[index] !== BLANK && board[index] !== word[index]) return false;
  }
  return true;
}

export function agreesWithHits(word: string, { guessed, hits }: Pick<Clues, 'guessed' | 'hits'>): boolean {
  return guessed.every((letter) => word.includes(letter) === hits.includes(letter));
}
