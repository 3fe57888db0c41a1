import { judgeBlanks, judgeReveal } from './board-judges.ts';
import { isPlain, isPlayedOut } from './facts.ts';
import type { Study } from './record.ts';
import { fold } from './vocabulary.ts';
import { foldedSet, LONGEST_CHECKED_LIST, type WordContext } from './word-judges.ts';

/** So many draws for each word of a list miss any one of them less than once in a million gradings. */
export const DRAWS_PER_WORD = 14;

/** Keeps track of which words of a short list have been played to their end, so that one bad word is always met. */
export class WordCoverage {
  /** The words that the program is known to draw from; none if there are too many. */
  words: string[] = [];
  /** The same, as the source spells them. */
  spellings: string[] = [];
  /** Whether a launch has ended without a guess, or on its first: its draw was no word of the list. */
  hasMetUnlisted = false;
  private readonly played = new Set<string>();
  private readonly drawn = new Set<string>();
  /** Games that showed their word, but ended before all of its letters were guessed. */
  private readonly unfinished = new Map<string, Study>();
  private isBoardSound = true;

  constructor(private readonly context: WordContext) {}

  /** How many launches it is worth making. A fixed word shows long before a list is used up. */
  get mostLaunches(): number {
    const { length } = this.words;
    return length === 0 ? 0 : DRAWS_PER_WORD * (this.drawn.size === 1 ? 2 : length + 1);
  }

  get isComplete(): boolean {
    return this.words.every((word) => this.played.has(word));
  }

  add(study: Study): void {
    const { word, game } = study;
    this.isBoardSound &&= judgeBlanks([study])?.status !== 'fail' && judgeReveal([study])?.status !== 'fail';
    this.hasMetUnlisted ||= game.replays === 0 && (game.start === 'over' || !!game.turns[0]?.saysWon);
    if (!word) return;
    // A fault in any other kind of game is charged to that kind's check.
    if (isPlain(study) && isPlayedOut(study)) this.played.add(word);
    else if (game.replays === 0) this.unfinished.set(word, study);
    if (this.drawn.has(word)) return;
    this.drawn.add(word);
    this.spellings = this.wordsBesideDrawn();
    this.words = [...new Set(this.spellings.map(fold))];
  }

  /** A game that is worth playing again, now that its word is known. */
  takeUnfinished(): Study | undefined {
    const word = this.words.find((each) => !this.played.has(each) && this.unfinished.has(each));
    if (word === undefined) return undefined;
    this.played.add(word);
    return this.unfinished.get(word);
  }

  /**
   * Whether a game can be left, as every word that fits it has been played. At first the number of blanks
   * is enough. Once a word is overdue, it may be one that shows otherwise than the source spells it.
   */
  isNothingNew(fitting: readonly string[], hits: number, draws: number): boolean {
    const { length } = this.words;
    const isOverdue = draws > length * (Math.log(length) + 3) || !this.isBoardSound;
    return (
      fitting.length > 0 && hits >= (isOverdue ? 2 : 0) && fitting.every((word) => this.played.has(word))
    );
  }

  private wordsBesideDrawn(): string[] {
    const { classList, classDraws, lists, singles } = this.context;
    const drawn = [...this.drawn];
    const isDrawnFrom = (list: readonly string[]): boolean => drawn.some((word) => foldedSet(list).has(word));
    // A word that the class did not draw in all its many draws is not worth waiting for.
    const ofClass =
      classDraws && drawn.every((word) => foldedSet(classDraws).has(word)) ? classDraws : classList;
    const used = ofClass && isDrawnFrom(ofClass) ? [ofClass] : lists.filter(isDrawnFrom);
    const sources = used.length === 0 && isDrawnFrom(singles) ? [singles] : used;
    if (sources.some((list) => foldedSet(list).size > LONGEST_CHECKED_LIST)) return [];
    const words = [...new Set(sources.flat())];
    return words.length > LONGEST_CHECKED_LIST ? [] : words;
  }
}
