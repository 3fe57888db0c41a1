import type { Verdict } from '@gamemark/referee';
import type { Expectation } from '@gamemark/referee/judges';
import type { GameDriver } from '@gamemark/referee/play';
import { isBroken } from '@gamemark/referee/reading';
import { hasCheck } from '../assignment/checks.ts';
import { DRAWS_PER_WORD, WordCoverage } from './every-word.ts';
import { isLost, isWon } from './facts.ts';
import { type Goal, goalsFor, savesForLast } from './goals.ts';
import type { HangmanPlayer, Scenario, Tactics } from './player.ts';
import type { HangmanGame, HangmanTurn, Study } from './record.ts';
import { findUnguessable } from './unguessable.ts';
import { fold } from './vocabulary.ts';
import type { WordContext } from './word-judges.ts';
import {
  drawsOf,
  judgeWordList,
  LONGEST_CHECKED_LIST,
  listOf,
  statusOfWords,
  wordsOf,
} from './word-judges.ts';
import type { WordSources } from './word-sources.ts';

const MOST_GAMES = 1800;
/** A program that never repeats a word can run out of them, and its list may have only three. */
const GAMES_IN_A_LAUNCH = 3;
/** Games that reveal no letter, after which more would show nothing new. */
const LEAST_FRUITLESS = 8;
const TRIES_WITH_KNOWN_WORDS = 6;
/** Where few games show their word: when that is noticed, and the draws or games after which play stops. */
const HIDDEN_WORDS = { noticedAfter: 40, shownShare: 1 / 4, draws: 12, games: 200 };
const LONGEST_LAUNCHED_LIST = 250;
const MOST_GAMES_FOR_UNLISTED = 1600;
const TRIES_FOR_REPLAY = 20;

/** Why another word is drawn. */
type DrawReason = Expectation['kind'] | 'word-list';

/** Decides which game to play next. */
export class Schedule {
  studies: Study[] = [];
  leftGames = 0;
  /** The proof that some word cannot be guessed, if there is one. */
  unguessable?: Verdict;
  private hasSaved = { first: false, last: false };
  private hasReplayedLoss = false;

  private readonly mostFruitless: number;

  constructor(
    private readonly driver: GameDriver<HangmanTurn>,
    private readonly player: HangmanPlayer,
    { lists }: WordSources,
  ) {
    // Perhaps only one word of the list can be guessed.
    const sizes = lists.map(({ length }) => length).filter((size) => size <= LONGEST_CHECKED_LIST / 4);
    this.mostFruitless = Math.max(LEAST_FRUITLESS, DRAWS_PER_WORD * Math.max(0, ...sizes));
  }

  /** Plays until every goal is met or given up. */
  async pursueGoals(context: WordContext): Promise<void> {
    for (const goal of goalsFor(context, this.player)) await this.pursue(goal);
  }

  /** Plays every word of a short list, and on until the words have shown whether they are random. */
  async drawWords(context: WordContext): Promise<void> {
    const tally = await this.playEveryWord(context);
    if (this.driver.canRepeat)
      this.unguessable = await findUnguessable(this.driver, this.player, this.studies, tally);
    for (const goal of goalsFor(context, this.player)) await this.pursueWithKnownWords(goal);
    if (context.assignment.replay) await this.playAgain();
    const marksDraws = ['random-word', 'word-list'].some((id) => hasCheck(context.assignment, id));
    const next = (): DrawReason | undefined =>
      marksDraws ? this.reasonToDraw({ ...context, leftGames: this.leftGames }) : undefined;
    for (let reason = next(); reason && this.canGoOn; reason = next()) await this.drawAnother(reason);
    await this.driver.leave();
  }

  private get canGoOn(): boolean {
    const { studies, driver } = this;
    const isFruitless =
      driver.games.length >= this.mostFruitless &&
      !studies.some(({ shown }) => shown.some(({ grew }) => grew));
    return !driver.isClosed && !isFruitless && driver.games.length < MOST_GAMES;
  }

  /** First games whose launches can be made again, one for each known word, those that did not break first. */
  private get knownGames(): Study[] {
    const firsts = this.studies.filter(
      ({ word, game }) => word && game.replays === 0 && this.driver.canRepeat,
    );
    const byWord = new Map(firsts.map((study) => [study.word, study]));
    const breaks = ({ game }: Study): number => Number(game.turns.some(isBroken));
    return [...byWord.values()].sort((one, other) => breaks(one) - breaks(other));
  }

  private async repeat({ game, word }: Study, scenario: Scenario): Promise<Study> {
    return (await this.playGame(await this.driver.repeatGame(game), scenario, { knownWord: word })) as Study;
  }

  /** Wins a game, and says yes to another. A program that breaks on a miss asks only after a flawless game. */
  private async playAgain(): Promise<void> {
    const { driver } = this;
    const isUnseen = (): boolean =>
      !this.studies.some(({ game }) => game.replays > 0 && game.start === 'ready');
    for (let tries = 0; tries < TRIES_FOR_REPLAY && this.canGoOn && (tries === 0 || isUnseen()); tries++) {
      if (tries > 1 && !this.studies.some(endsInQuestion)) return;
      await this.win(tries);
      if (driver.offersReplay) await this.play('lose', true);
    }
  }

  /** With a known word if there is one, as that needs no miss. */
  private async win(choice: number): Promise<void> {
    const known = this.knownGames.filter(isWon);
    const study = known[choice % known.length];
    await (study ? this.repeat(study, 'win') : this.play('win'));
  }

  private async play(scenario: Scenario, wantsReplay = false): Promise<Study> {
    return (await this.playGame(await this.driver.newGame(wantsReplay), scenario)) as Study;
  }

  private async playGame(
    game: HangmanGame,
    scenario: Scenario,
    tactics: Omit<Tactics, 'saved'> = {},
  ): Promise<Study | undefined> {
    const { player, studies, hasSaved } = this;
    const savesFirst = hasSaved.last && (!hasSaved.first || studies.length % 2 === 0);
    const study = await player.play(game, scenario, { ...tactics, saved: savesFirst ? 0 : -1 });
    if (!study) return undefined;
    hasSaved.first ||= savesForLast(study, 0);
    hasSaved.last ||= savesForLast(study, -1);
    // A game in the letter case that the program does not take shows nothing.
    const wrongCase = player.wantsCapitals ? /^[a-z]/ : /^[A-Z]/;
    this.studies = [...studies, study].filter(
      ({ game }) => player.wantsCapitals === undefined || !wrongCase.test(game.turns[0]?.typed ?? ''),
    );
    return study;
  }

  private needs({ isMet, isEssential }: Goal): boolean {
    const isWanted = this.canGoOn && (isEssential || !this.driver.isHurried);
    return isWanted && !this.studies.some((study) => study.game.replays === 0 && isMet(study));
  }

  /** A fault may have hidden the goal in the games that were tried, so other launches are played for it. */
  private async pursueWithKnownWords(goal: Goal): Promise<void> {
    for (const study of this.knownGames.slice(0, Math.min(goal.tries, TRIES_WITH_KNOWN_WORDS))) {
      if (!this.needs(goal)) return;
      await this.repeat(study, goal.scenario);
      if (this.driver.keepsReachingLimits) return;
    }
  }

  private async pursue(goal: Goal): Promise<void> {
    const { driver } = this;
    for (let left = goal.tries; left > 0 && this.needs(goal); left--) {
      const study = await this.play(goal.scenario);
      // A draw that crashes the start is no try at the goal.
      if (study.game.start === 'over' && this.studies.some(({ game }) => game.start === 'ready')) left++;
      if (driver.keepsReachingLimits) return;
      // Playing again is tried after a loss, when a count or a board that is not reset shows most clearly.
      if (this.hasReplayedLoss || !isLost(study) || !driver.offersReplay) continue;
      this.hasReplayedLoss = true;
      for (const next of ['last-life', 'lose'] as const) if (driver.offersReplay) await this.play(next, true);
    }
  }

  /** Why another word should be drawn, if one should. */
  private reasonToDraw(context: WordContext): DrawReason | undefined {
    const { studies } = this;
    const draws = drawsOf(studies);
    const played = studies.filter(({ game }) => game.turns.length > 0 && !game.isRepeated).length;
    // Where most words stay hidden, the few that show are no fair sample, so play stops before they could fail it.
    const isEnough = draws.length >= HIDDEN_WORDS.draws || played >= HIDDEN_WORDS.games || draws.length === 0;
    const areHidden = played >= HIDDEN_WORDS.noticedAfter && draws.length < played * HIDDEN_WORDS.shownShare;
    if (areHidden && isEnough) return undefined;
    const { pending, failure } = statusOfWords(draws, context);
    const variety = pending.find(({ kind }) => kind !== 'coverage');
    if (variety || failure) return variety?.kind;
    if (context.assignment.wordList && !judgeWordList(draws, context)) return 'word-list';

    const words = wordsOf(draws, context);
    // A real clock repeats its word within each second, so further draws would come only slowly.
    const isClockBound = draws.length > 3 * words.length + 20;
    if (this.driver.isHurried || isClockBound) return undefined;
    return pending.length > 0 || this.awaitsName(listOf(words, context) ?? []) ? 'coverage' : undefined;
  }

  /** A name's capital can make a word unwinnable, also in a list that is too long to play in full. */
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
      gamesPerName <= LONGEST_CHECKED_LIST / 3 &&
      this.studies.length + this.leftGames < DRAWS_PER_WORD * gamesPerName;
    return isAffordable && !this.studies.some(isTried);
  }

  private async drawAnother(reason: DrawReason): Promise<void> {
    const { driver } = this;
    const wantsReplay = reason === 'replays-vary';
    const isLaunchFull = (driver.games.at(-1)?.replays ?? 0) + 1 >= GAMES_IN_A_LAUNCH;
    if (wantsReplay && (isLaunchFull || !driver.offersReplay)) await this.play('win');
    const latest = new Set(this.studies.slice(-3).map(({ word }) => word));
    const isRepeating = latest.size === 1 && !latest.has(undefined);
    if (reason !== 'coverage' && isRepeating) await driver.awaitNextSecond();
    await this.play(
      this.studies.length % 2 === 0 || driver.budget.limitsReached > 0 ? 'win' : 'lose',
      wantsReplay,
    );
  }

  /** Launches until each word of a short list has been played, and a draw outside the list would have come. */
  private async playEveryWord(context: WordContext): Promise<WordCoverage> {
    const { driver } = this;
    const tally = new WordCoverage(context);
    for (const study of this.studies) tally.add(study);
    // A class's many draws have shown any such draw already.
    const seeksUnlisted = (): boolean =>
      !tally.hasMetUnlisted &&
      !!context.mayDrawUnlisted &&
      (!context.classDraws || context.classDraws.includes(''));
    const isNothingNew = (fitting: readonly string[], hits: number): boolean =>
      tally.isNothingNew(fitting, tally.isComplete ? Infinity : hits, driver.launches);
    while (this.canGoOn && !driver.isHurried && !driver.hasRealClock) {
      const unfinished = driver.canRepeat ? tally.takeUnfinished() : undefined;
      const isWorthLaunching = driver.launches < tally.mostLaunches;
      if (!unfinished && !(isWorthLaunching && (!tally.isComplete || seeksUnlisted()))) break;
      const study = unfinished
        ? await this.repeat(unfinished, 'win')
        : await this.playGame(await driver.newGame(false), 'win', { isNothingNew });
      if (study) tally.add(study);
      else this.leftGames++;
    }
    if (seeksUnlisted() && tally.words.length === 0) await this.lookForUnlisted(context, tally);
    return tally;
  }

  /** A list that is too long to play in full can still be launched often enough to meet a draw past its end. */
  private async lookForUnlisted({ lists, singles }: WordContext, tally: WordCoverage): Promise<void> {
    const { driver } = this;
    const size = Math.max(singles.length, ...lists.map(({ length }) => length));
    const most = Math.min(MOST_GAMES_FOR_UNLISTED, DRAWS_PER_WORD * (size + 1));
    if (size > LONGEST_LAUNCHED_LIST || driver.hasRealClock) return;
    while (this.canGoOn && !driver.isHurried && !tally.hasMetUnlisted && driver.games.length < most) {
      const study = await this.playGame(await driver.newGame(false), 'win', { isNothingNew: () => true });
      if (study) tally.add(study);
    }
  }
}

function endsInQuestion({ game }: Study): boolean {
  return game.turns.at(-1)?.next === 'again';
}
