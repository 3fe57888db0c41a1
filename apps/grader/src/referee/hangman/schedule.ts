import type { Expectation } from '../draws.ts';
import type { Table } from '../table.ts';
import { isLost } from './facts.ts';
import { type Goal, goalsFor, savesForLast } from './goals.ts';
import type { HangmanPlayer, Plan } from './player.ts';
import type { HangmanTurn, Study } from './record.ts';
import { fold } from './vocabulary.ts';
import {
  drawsOf,
  judgeWordList,
  LONGEST_CHECKED_LIST,
  listOf,
  standingOfWords,
  type WordContext,
  wordsOf,
} from './word-judges.ts';

const MOST_GAMES = 700;
/** A list that is dealt without repeats can run out, and the handouts ask for only three words. */
const GAMES_IN_A_LAUNCH = 3;
const MOST_FRUITLESS = 8;
const TRIES_FOR_REPLAY = 20;
/** So many draws for each word of a list all but surely bring any one of them. */
const DRAWS_PER_WORD = 14;

/** Decides which game to play next. */
export class Schedule {
  studies: Study[] = [];
  private hasReplayedLoss = false;

  constructor(
    private readonly table: Table<HangmanTurn>,
    private readonly player: HangmanPlayer,
  ) {}

  /** Plays until every goal is met or given up. */
  async pursueGoals(context: WordContext): Promise<void> {
    for (const goal of goalsFor(context, this.player)) await this.pursue(goal);
    if (!context.assignment.replay || !this.canGoOn) return;
    await this.play('win');
    // A program that breaks on a miss gets as far as its question only in a flawless game.
    const isUnlucky = (): boolean => !this.table.offersReplay && this.studies.some(endsInQuestion);
    for (let left = TRIES_FOR_REPLAY; left > 0 && this.canGoOn && isUnlucky(); left--) await this.play('win');
    if (this.table.offersReplay) await this.play('lose', true);
  }

  /** Plays on until the words have shown whether they are random. */
  async drawWords(context: WordContext): Promise<void> {
    for (let wish = this.nextWish(context); wish && this.canGoOn; wish = this.nextWish(context))
      await this.drawAnother(wish, context);
    await this.lookForOverrun(context);
    await this.table.leave();
  }

  private get canGoOn(): boolean {
    const { studies, table } = this;
    const isFruitless =
      studies.length >= MOST_FRUITLESS && !studies.some(({ shown }) => shown.some(({ grew }) => grew));
    return !table.isClosed && !isFruitless && table.games.length < MOST_GAMES;
  }

  private async play(plan: Plan, wantsReplay = false): Promise<Study> {
    const { player, studies } = this;
    const hasSaved = (end: 0 | -1): boolean => studies.some((study) => savesForLast(study, end));
    const savesFirst = hasSaved(-1) && (!hasSaved(0) || studies.length % 2 === 0);
    const study = await player.play(await this.table.newGame(wantsReplay), plan, savesFirst ? 0 : -1);
    // A game in the letter case that the program does not take shows nothing.
    const wrongCase = player.wantsCapitals ? /^[a-z]/ : /^[A-Z]/;
    this.studies = [...studies, study].filter(
      ({ game }) => player.wantsCapitals === undefined || !wrongCase.test(game.turns[0]?.typed ?? ''),
    );
    return study;
  }

  private async pursue({ plan, tries, isMet, isEssential }: Goal): Promise<void> {
    const { table } = this;
    for (let left = tries; left > 0 && this.canGoOn && (isEssential || !table.isHurried); left--) {
      if (this.studies.some((study) => study.game.replays === 0 && isMet(study))) return;
      const study = await this.play(plan);
      if (hitsLimit(study) && this.studies.some((other) => other !== study && hitsLimit(other))) return;
      // After a loss, whatever is not reset shows most.
      if (this.hasReplayedLoss || !isLost(study) || !table.offersReplay) continue;
      this.hasReplayedLoss = true;
      for (const next of ['last-life', 'lose'] as const) if (table.offersReplay) await this.play(next, true);
    }
  }

  /** Why another word should be drawn, if one should. */
  private nextWish(context: WordContext): Expectation['kind'] | 'word-list' | undefined {
    const { studies } = this;
    const draws = drawsOf(studies);
    if (studies.length >= 40 && draws.length < studies.length / 4) return undefined;
    const { pending, failure } = standingOfWords(draws, context);
    const variety = pending.find(({ kind }) => kind !== 'coverage');
    if (variety || failure) return variety?.kind;
    if (context.assignment.wordList && !judgeWordList(draws, context)) return 'word-list';

    const words = wordsOf(draws, context);
    const isClockBound = draws.length > 3 * words.length + 20;
    if (this.table.isHurried || isClockBound) return undefined;
    return pending.length > 0 || this.awaitsName(listOf(words, context) ?? []) ? 'coverage' : undefined;
  }

  /** A name's capital can make one word of the list unwinnable. */
  private awaitsName(list: readonly string[]): boolean {
    const names = new Set(
      list.filter((word) => word !== word.toLowerCase() && word !== word.toUpperCase()).map(fold),
    );
    const gamesPerName = list.length / names.size;
    const isTried = ({ shown, word = '' }: Study): boolean => {
      const tries = shown.filter(({ turn }) => turn.letter === word[0]);
      return names.has(word) && (tries.length > 1 || tries.some(({ grew }) => grew));
    };
    const isAffordable =
      gamesPerName <= LONGEST_CHECKED_LIST && this.studies.length < DRAWS_PER_WORD * gamesPerName;
    return isAffordable && !this.studies.some(isTried);
  }

  private async drawAnother(
    wish: Expectation['kind'] | 'word-list',
    { mayReadClock }: WordContext,
  ): Promise<void> {
    const { table } = this;
    const wantsReplay = wish === 'replays-vary';
    const isLaunchFull = (table.games.at(-1)?.replays ?? 0) + 1 >= GAMES_IN_A_LAUNCH;
    if (wantsReplay && (isLaunchFull || !table.offersReplay)) await this.play('win');
    const latest = new Set(this.studies.slice(-3).map(({ word }) => word));
    const isRepeating = latest.size === 1 && !latest.has(undefined);
    if (wish !== 'coverage' && mayReadClock && isRepeating) await table.awaitNextSecond();
    await this.play(
      this.studies.length % 2 === 0 || this.studies.some(hitsLimit) ? 'win' : 'lose',
      wantsReplay,
    );
  }

  /** An index one past the end crashes a launch as often as any one word is drawn. */
  private async lookForOverrun(context: WordContext): Promise<void> {
    const { table } = this;
    const { length } = listOf(wordsOf(drawsOf(this.studies), context), context) ?? [];
    if (!context.mayOverrun || context.classDraws || length > LONGEST_CHECKED_LIST) return;
    for (let left = DRAWS_PER_WORD * length; left > 0 && this.canGoOn && !table.isHurried; left--) {
      if (table.games.some(({ start, replays }) => start !== 'ready' && replays === 0)) return;
      await table.newGame(false);
    }
  }
}

function hitsLimit({ game }: Study): boolean {
  return game.turns.at(-1)?.ending?.kind === 'limit';
}

function endsInQuestion({ game }: Study): boolean {
  return game.turns.at(-1)?.next === 'again';
}
