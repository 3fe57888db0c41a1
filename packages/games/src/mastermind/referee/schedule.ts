import { type Code, sameCode } from '@gamemark/engine/mastermind';
import type { Draw, DrawStatus } from '@gamemark/referee/judges';
import { collapseHang, type GameDriver } from '@gamemark/referee/play';
import { isBroken } from '@gamemark/referee/reading';
import type { RowEvidence } from '../assignment/java-behaviours.ts';
import type { AcceptedGuesses } from './accepted-guesses.ts';
import { lostTurn } from './flow-judges.ts';
import type { GamePlan, GuessChooser } from './guess-chooser.ts';
import type { MastermindPlayer } from './player.ts';
import type { QuietEndings } from './quiet-endings.ts';
import type { MastermindGame, MastermindTurn } from './record.ts';
import { SecretFinder } from './secret-finder.ts';
import { type SecretContext, statusOfSecrets } from './secret-judge.ts';
import { type Study, studyGames, withLuckyWins } from './study.ts';

const ANSWERS_TO_CHECK = 500;
/** A game of this length that goes on shows that there is no limit. */
const LONG_GAME = 120;
/** The guesses of a game that tests the counts on a known secret. */
const TEST_GAME = 30;
/** Only so many games are spent on seeing how the guess limit works. */
const GAMES_FOR_LIMIT = 20;
const SECRETS_TO_RETEST = 8;
const GAMES_IN_FIRST_LAUNCH = 3;
/** A program that asks again by calling itself must not run out of stack. */
const LINES_IN_A_LAUNCH = 300;
const MOST_GAMES = 260;
/** While all that we still wait for is a secret rich in repeats. */
const MOST_GAMES_FOR_REPEATS = 1200;
const MOST_LAUNCHES = 400;
const MOST_RELAUNCHES = { forOneSecret: 40, inVain: 6, inAll: 200 };
/** Games that show no secret, after which more would show nothing new. */
const MOST_FRUITLESS = 12;
const HOPELESS_SHARE = 0.8;
/** A program that crashes with most secrets may still work with some, so it gets this many games. */
const GAMES_AROUND_BREAKS = 80;

/** Decides which game to play next. */
export class Schedule {
  /** One for each game, also for a game that is played again with the same secret. */
  private readonly studies: Study[] = [];
  /** Of the studies of one secret, the last. */
  private readonly secrets: Study[] = [];
  private drawStatus: DrawStatus = { pending: [] };
  private checked = 0;
  private fruitless = 0;
  private classes?: RowEvidence;

  constructor(
    private readonly driver: GameDriver<MastermindTurn>,
    private readonly player: MastermindPlayer,
    private readonly chooser: GuessChooser,
    private readonly accepted: AcceptedGuesses,
    private readonly context: SecretContext,
    private readonly quietEndings: QuietEndings,
  ) {}

  /** Plays until enough answers are checked, and the secrets have shown whether they are random. */
  async playGames(inspection?: Promise<RowEvidence>): Promise<Study[]> {
    const { driver, context } = this;
    while (!this.player.mustStartOver && this.goesOn()) {
      await this.studySecret(await this.nextGame());
      // The class is asked late, so that its inspection has had time to finish.
      if (this.checked >= ANSWERS_TO_CHECK - TEST_GAME || driver.isHurried) this.classes = await inspection;
      if (this.secrets.length > MOST_GAMES) continue;
      const trustsPerfect = this.studies.every(({ perfectsFit }) => perfectsFit);
      const draws = drawsOf(withLuckyWins(this.secrets), trustsPerfect);
      this.drawStatus = statusOfSecrets(draws, {
        ...context,
        declaredColors: this.classes?.colors,
        mayHideColors: this.accepted.mayHideColors,
      });
    }
    await driver.leave();
    return withLuckyWins(this.studies);
  }

  private awaits(kind: string): boolean {
    return this.drawStatus.pending.some((expectation) => expectation.kind === kind);
  }

  private goesOn(): boolean {
    const { driver, fruitless } = this;
    const played = this.secrets.length;
    const mayBeHidden = this.accepted.breaks.hasAny && !driver.isHurried && played < GAMES_AROUND_BREAKS;
    if (mayBeHidden && !driver.isClosed && this.lacksSomething()) return true;
    const isHopeless = fruitless >= MOST_FRUITLESS && fruitless > HOPELESS_SHARE * played;
    if (driver.isClosed || isHopeless || (driver.launches >= MOST_LAUNCHES && !driver.offersReplay))
      return false;
    if (played >= MOST_GAMES) return played < MOST_GAMES_FOR_REPEATS && this.awaitsRepeats();
    if (played <= GAMES_IN_FIRST_LAUNCH || this.awaits('launches-vary') || this.awaits('replays-vary'))
      return true;
    const needsAnswers = this.checked < ANSWERS_TO_CHECK && this.relaunches < MOST_RELAUNCHES.inAll;
    return !driver.isHurried && (needsAnswers || this.awaits('coverage') || this.awaitsRepeats());
  }

  /** Whether a check would be skipped that a luckier secret could show. */
  private lacksSomething(): boolean {
    const { games } = this.driver;
    const wins = this.secrets.filter(({ winning }) => winning);
    if (wins.length === 0)
      return this.secrets.length < GAMES_AROUND_BREAKS / (this.secrets.some(({ secret }) => secret) ? 1 : 3);
    const asksAgain = this.context.assignment.replay && wins.some(({ winning }) => winning?.next === 'again');
    const isReplayUnseen =
      !games.some(({ replays }) => replays > 0) || !games.some(({ farewell }) => farewell);
    return (!!asksAgain && isReplayUnseen) || this.awaits('launches-vary');
  }

  /** A class's counts are tried on such secrets directly, and a faulty program is caught already. */
  private awaitsRepeats(): boolean {
    const { behaviour = {} } = this.classes ?? {};
    const isShownByClass = behaviour['perfect-count'] !== undefined && behaviour['good-count'] !== undefined;
    return (
      this.chooser.awaitsRepeats &&
      !isShownByClass &&
      !this.drawStatus.failure &&
      !this.driver.isHurried &&
      this.fruitless < MOST_FRUITLESS + this.secrets.length / 10 &&
      this.secrets.every(isFaultless)
    );
  }

  private get relaunches(): number {
    return this.studies.length - this.secrets.length;
  }

  private async nextGame(): Promise<MastermindGame> {
    const { driver, secrets } = this;
    const isAsked = driver.offersReplay && !this.context.assignment.replay?.automatic;
    // Each kind of ending may have its own copy of the question, so each is answered both ways: first with yes.
    const endedAlike = driver.games.filter(
      (game) => this.endingOf(game) === this.endingOf(driver.games.at(-1)),
    );
    const needsFarewell = isAsked && endedAlike.length > 1 && !endedAlike.some(({ farewell }) => farewell);
    const wantsLaunch =
      (this.awaits('launches-vary') || needsFarewell) && secrets.length >= GAMES_IN_FIRST_LAUNCH;
    const suspectsRepeat = wantsLaunch ? driver.launches > 1 : this.awaits('replays-vary');
    if (suspectsRepeat && this.fruitless < secrets.length) await driver.awaitNextSecond();
    return driver.newGame(!wantsLaunch && driver.linesInLaunch < LINES_IN_A_LAUNCH);
  }

  private endingOf(game?: MastermindGame): 'win' | 'last-guess win' | 'loss' | undefined {
    const last = game?.turns.at(-1);
    if (!game || !last?.isOver) return undefined;
    if (!last.saysWon) return 'loss';
    return game.turns.length === this.context.assignment.rules.guessLimit ? 'last-guess win' : 'win';
  }

  /** Plays the game, and plays it again with the same secret for as long as that can show more. */
  private async studySecret(first: MastermindGame): Promise<void> {
    const { driver, player, accepted } = this;
    const plan = this.nextPlan();
    const finder = new SecretFinder(accepted.knowledge);
    const games: MastermindGame[] = [];
    let studies: Study[] = [];
    for (let game: MastermindGame | undefined = first; game; ) {
      games.push(game);
      const wasWon = studies.some(({ winning }) => winning);
      const thisPlan = games.length === 1 ? plan : { winOn: wasWon ? TEST_GAME : 0 };
      const wasStopped: boolean =
        game.start === 'ready' && (await player.play(game, thisPlan, finder)) === 'retry';
      collapseHang(game);
      if (!player.mustStartOver) await this.quietEndings.settle(game, finder);
      studies = studyGames(games, accepted.board);
      // Where the perfect counts mislead, the guesses of one game may be too few to win, and only a win shows the secret.
      const needsMoreGuesses: boolean =
        !finder.trustsPerfect && finder.hasCandidates && game.turns.at(-1)?.saysLost === true;
      const isCutShort: boolean = wasStopped || needsMoreGuesses;
      const mayRelaunch =
        driver.canRepeat &&
        !driver.isClosed &&
        !player.mustStartOver &&
        games.length < MOST_RELAUNCHES.forOneSecret &&
        this.relaunches < MOST_RELAUNCHES.inAll;
      game =
        mayRelaunch && this.hasMoreToShow(studies, isCutShort) ? await driver.repeatGame(game) : undefined;
    }
    const last = studies.at(-1) as Study;
    this.studies.push(...studies);
    this.secrets.push(last);
    if (last.secret || last.winning) this.checked += last.clues.length;
    if (!(last.secret || last.winning) || last.clues.length === 0) this.fruitless++;
  }

  private hasMoreToShow(studies: readonly Study[], isCutShort: boolean): boolean {
    const { game, winning, secret, clues, perfectsFit, bothFit } = studies.at(-1) as Study;
    // Where the win and the good counts disagree, only the perfect counts can tell which of the two is wrong.
    const isInDoubt = !secret && bothFit && this.secrets.every((other) => other.bothFit);
    // A game with a limit is over before its secret can be tested, so a few are played again for that.
    const needsTests =
      Number.isFinite(this.accepted.limit) &&
      this.secrets.filter((other) => other.winning).length < SECRETS_TO_RETEST;
    const isFirstWin = studies.length === 1 && clues.length > 0;
    if (winning) return isFirstWin && (this.chooser.takeForTests(winning.guess) || isInDoubt || needsTests);
    const last = game.turns.at(-1);
    const breaksOnSecret = last && secret && isBroken(last) && sameCode(last.guess, secret);
    const tries = studies.length - 1 - studies.findLastIndex(({ answers }) => answers.length > 0);
    // With no answer at all, the secret itself may be what breaks the program.
    const isStuck = tries >= (clues.length > 0 ? MOST_RELAUNCHES.inVain : this.checked > 0 ? 2 : 1);
    const isWorthIt = perfectsFit || studies.length < MOST_RELAUNCHES.inVain;
    return isCutShort && !breaksOnSecret && !isStuck && isWorthIt;
  }

  private nextPlan(): GamePlan {
    const { studies, secrets } = this;
    const limit = this.context.assignment.rules.guessLimit;
    const isEarly = secrets.length > 0 && secrets.length < GAMES_FOR_LIMIT;
    const times = this.context.assignment.replay ? 2 : 1;
    const isWanted = (isMet: (study: Study) => unknown): boolean =>
      isEarly && studies.filter(isMet).length < times;
    if (limit && isWanted((study) => lostTurn(study) || study.game.turns.length > limit))
      return { winOn: limit + 1, loses: true };
    if (limit && isWanted(({ game, winning }) => winning && game.turns.length === limit))
      return { winOn: limit, risksLosing: true };
    const hasTriedLimit = (study: Study): unknown => study.game.turns.length >= LONG_GAME || lostTurn(study);
    if (isEarly && !limit && !studies.some(hasTriedLimit))
      return { winOn: LONG_GAME + TEST_GAME / 2, padding: LONG_GAME };
    // Quick games between the long ones bring more secrets for the same number of guesses.
    return { winOn: this.checked < ANSWERS_TO_CHECK && secrets.length % 4 === 0 ? TEST_GAME : 0 };
  }
}

function isFaultless({ bothFit, needsRejectedColor, winning, secret }: Study): boolean {
  return bothFit && !needsRejectedColor && (!winning || sameCode(winning.guess, secret ?? []));
}

/** Each secret once, however often its game was played. */
export function drawsOf(studies: readonly Study[], trustsPerfect: boolean): Draw<Code>[] {
  const draws = new Map<number, Draw<Code>>();
  for (const { game, secret, winning } of studies) {
    const value = trustsPerfect ? secret : winning?.guess;
    if (value) draws.set(game.number, { value, game });
  }
  return [...draws.values()];
}
