import type { Random } from '@gamemark/engine';
import { type Code, randomSecret, sameCode } from '@gamemark/engine/mastermind';
import type { GameDriver } from '@gamemark/referee/play';
import { isBroken } from '@gamemark/referee/reading';
import type { MastermindAssignment } from '../assignment/spec.ts';
import type { MastermindParser } from '../reading/parser.ts';
import { type AcceptedGuesses, GUESSES_TO_WIN } from './accepted-guesses.ts';
import { type Answer, answerOf, fitsPerfect, type MastermindGame, type MastermindTurn } from './record.ts';
import { equalPegsToAwait, mostEqualPegs } from './repeats.ts';
import type { SecretFinder } from './secret-finder.ts';
import { testGuesses } from './test-guesses.ts';

export interface GamePlan {
  /** The guess on which to win, if the secret is known by then. At 0, win as soon as possible. */
  length: number;
  /** Guesses to make at random first, which are the least likely to win by a fault. */
  padding?: number;
  /** Go past the guess limit on purpose. */
  loses?: boolean;
  /** Hold back the win until that very guess, even with the secret in doubt. */
  risksLosing?: boolean;
}

/** One game in progress. */
interface Attempt {
  game: MastermindGame;
  plan: GamePlan;
  finder: SecretFinder;
  tests?: Iterator<Code, never>;
}

const TESTS_OF_REPEATS = 20;
const CHECKS_AFTER_WIN = 2;
/** Beyond the plan, for a program whose answers lead nowhere. */
const SPARE_GUESSES = 150;
const AIMLESS_GUESSES = 20;
const MOST_REFUSALS = 12;
const MOST_UNREAD = 8;
const MOST_SILENT = 40;

/** Picks the guesses: finds the secret, tests the program on it, and then wins. */
export class MastermindPlayer {
  private hasReadCounts = false;
  private equalPegsTested = 0;
  private checksAfterWin = 0;

  constructor(
    private readonly assignment: MastermindAssignment,
    private readonly driver: GameDriver<MastermindTurn>,
    private readonly parser: MastermindParser,
    private readonly accepted: AcceptedGuesses,
    private readonly random: Random,
    private readonly mayStartOver: boolean,
  ) {}

  /** Whether the program has yet to be tested on a secret that is rich in repeats. */
  get awaitsRepeats(): boolean {
    const { holes, colors } = this.accepted.knowledge;
    return (
      this.assignment.rules.repeats &&
      !this.accepted.breaks.hasAny &&
      this.equalPegsTested < equalPegsToAwait(holes, colors)
    );
  }

  /** Whether play must start over, with what has been learnt about the program's words. */
  get needsReading(): boolean {
    return this.parser.needsReading || (this.mayStartOver && this.parser.hasMisread);
  }

  /** Says whether the game was cut short by something that another launch could get round. */
  async play(game: MastermindGame, plan: GamePlan, finder: SecretFinder): Promise<boolean> {
    const { accepted } = this;
    const attempt: Attempt = { game, plan: { ...plan }, finder };
    let previous: Answer | undefined;
    while (game.turns.length < attempt.plan.length + SPARE_GUESSES && !this.driver.isClosed) {
      const played = game.turns.length;
      if (played >= accepted.breaks.safeTurns) return true;
      const guess = this.nextGuess(attempt);
      if (!guess) return false;

      const step = await this.driver.play(this.parser.write(guess));
      if (this.driver.questions.absorbFalseStart(game, step)) continue;
      const isTrial = guess.some((color) => color >= accepted.knowledge.colors) || !accepted.accepts(guess);
      const isSecret = sameCode(finder.secret ?? [], guess);
      const isDue = !isTrial && (isSecret || played + 1 === this.assignment.rules.guessLimit);
      const mayWin = !isTrial && finder.answers.every((answer) => fitsPerfect(guess, answer));
      const turn: MastermindTurn = Object.assign(this.parser.read(step, { isDue, mayWin }), step, {
        guess,
        isTrial,
      });
      game.turns.push(turn);
      if (isSecret && turn.isOver && !turn.ending) this.parser.endings.learnEnding(turn.text);
      const isProbed = await this.seeIfGameIsOver(turn, finder);
      accepted.learn(game, turn, finder);
      this.hasReadCounts ||= turn.perfect !== undefined || turn.good !== undefined;
      const answer = answerOf(turn, previous);
      const isFull = isSecret && (answer ? answer.score.perfect === guess.length : !isTrial);
      if (turn.saysWon || (turn.isOver && !turn.saysLost && !isBroken(turn) && !isTrial)) finder.keepModel();
      if (turn.saysWon) await this.seeIfPlayGoesOn(turn);
      if (this.needsReading || turn.saysWon || (turn.saysLost && played + 1 >= accepted.limit)) return false;
      if (isBroken(turn) || (isTrial && !answer)) return isBroken(turn) || !turn.isOver;
      if (isProbed) return !turn.isOver;
      if (turn.isOver || this.isPointless(game) || (finder.trustsPerfect && isFull)) return false;
      if (!answer) continue;
      finder.add(answer);
      previous = answer;
    }
    return false;
  }

  /**
   * A reply with no count and an unknown prompt is an ending or a refusal, and one more guess tells which.
   * That spoils the launch, so this says whether it was tried.
   */
  private async seeIfGameIsOver(turn: MastermindTurn, finder: SecretFinder): Promise<boolean> {
    const { driver, parser } = this;
    // The pegs of an answered guess score in any order, so this gets a count even where 0 is left out.
    const scoring = finder.answers.findLast(({ score }) => score.perfect + score.good > 0)?.guess;
    const isInDoubt = turn.next === 'other' && !turn.isOver && !turn.perfect && !turn.good;
    if (!isInDoubt || !this.hasReadCounts) return false;
    const guess =
      scoring?.toReversed() ?? (turn.lacksCount ? this.randomGuess(this.accepted.knowledge) : undefined);
    if (!guess) return false;
    const { perfect, good } = parser.read(await driver.play(parser.write(guess)));
    if (!perfect && !good) {
      Object.assign(turn, { isOver: true, isRefused: false });
      parser.endings.learnEnding(turn.text);
    }
    await driver.close();
    return true;
  }

  /** A program that does not end after its only game may still be reading guesses. Then the secret wins again. */
  private async seeIfPlayGoesOn(win: MastermindTurn): Promise<void> {
    const isWaiting = win.isOver && !win.ending && win.next !== 'guess';
    if (this.assignment.replay || !isWaiting || this.checksAfterWin++ >= CHECKS_AFTER_WIN) return;
    const again = await this.driver.play(this.parser.write(win.guess));
    if (this.parser.read(again).saysWon) win.isOver = false;
  }

  private nextGuess(attempt: Attempt): Code | undefined {
    const { accepted } = this;
    const { game, plan, finder } = attempt;
    const played = game.turns.length;
    const { secret } = finder;
    if (secret && this.claimForTests(secret)) plan.length = Math.max(plan.length, played + TESTS_OF_REPEATS);
    const winOn = plan.loses
      ? plan.length + 1
      : Math.min(this.driver.isHurried ? 0 : plan.length, accepted.limit, accepted.breaks.safeTurns);
    if (secret) attempt.tests ??= testGuesses(secret, this.palette(finder), this.random);
    const isPadding = played < Math.min(plan.padding ?? 0, winOn - GUESSES_TO_WIN) && finder.hasSuspects;
    // A guess that was answered once is the safest way past one that breaks the program, and tells
    // whether it was the guess or the turn that broke it.
    const safeGuess = accepted.breaks.hasAny ? finder.answers[0]?.guess : undefined;
    if (safeGuess && accepted.breaks.isSuspect(played + 1)) return safeGuess;
    // Near misses would win where the test for a win, or the perfect count, is wrong.
    if (plan.loses && played > 0) return this.openingGuess(played) ?? this.randomGuess(finder, secret);
    const guess =
      this.openingGuess(played) ??
      (isPadding ? (safeGuess ?? this.randomGuess(finder)) : undefined) ??
      (attempt.tests && secret && played + 1 < winOn ? this.nextTest(attempt.tests, secret) : undefined) ??
      this.search(attempt, winOn);
    if (guess) return guess;
    // With no secret to find, the guess numbers and the limit can still be seen. One guess over
    // and over leaves no room for a lucky win, which would make the score a matter of chance.
    const isAimless = played < Math.max(plan.length, finder.needsRejectedColor ? 0 : AIMLESS_GUESSES);
    return isAimless ? (game.turns.at(-1)?.guess ?? this.randomGuess(finder)) : undefined;
  }

  /** Whether a secret has more equal pegs than any that was tested. It counts as tested from now on. */
  claimForTests(secret: Code): boolean {
    if (!this.isRichInRepeats(secret)) return false;
    this.equalPegsTested = mostEqualPegs(secret);
    return true;
  }

  private isRichInRepeats(code: Code): boolean {
    const { holes, colors } = this.accepted.knowledge;
    // A secret of one colour never gives a good peg, so it cannot stand in for one with a peg fewer.
    if (new Set(code).size === 1 && equalPegsToAwait(holes, colors) < holes) return false;
    return this.awaitsRepeats && !this.driver.isHurried && mostEqualPegs(code) > this.equalPegsTested;
  }

  /** Rows of one colour come first: they show at once which colours the program takes. */
  private openingGuess(played: number): Code | undefined {
    const color = played + GUESSES_TO_WIN < this.accepted.limit ? this.accepted.untried.shift() : undefined;
    return color === undefined ? undefined : Array(this.accepted.knowledge.holes).fill(color);
  }

  private search({ game, plan, finder }: Attempt, winOn: number): Code | undefined {
    const { accepted } = this;
    const played = game.turns.length;
    const mustWin = !plan.loses && played + (plan.risksLosing ? 1 : GUESSES_TO_WIN) >= winOn;
    const isEager = !finder.trustsPerfect || mustWin;
    const goodCountsToo = mustWin || plan.risksLosing === true;
    const suspect = finder.suspect(this.random, {
      goodCountsToo,
      triesHigherColors: accepted.breaks.hasAny && accepted.unplayable.size > 0,
      test: (code) => accepted.accepts(code) && !finder.isAvoided(code),
    });
    // What broke the program would only do so again. Other guesses can still narrow the secret down.
    const wouldBreak =
      suspect && accepted.breaks.hasAny && (!accepted.accepts(suspect) || finder.isAvoided(suspect));
    if (wouldBreak && accepted.hasUnplayable(suspect)) return undefined;
    const isAfterBreak =
      played === 0 && game.isRepeated && accepted.breaks.hasAny && accepted.breaks.safeTurns > 1;
    if (suspect && !finder.secret && (wouldBreak || isAfterBreak)) return this.randomGuess(finder);
    const hasRoom = !plan.risksLosing && played + GUESSES_TO_WIN < accepted.limit;
    const wantsTests = suspect && hasRoom && finder.trustsPerfect && this.isRichInRepeats(suspect);
    if (!suspect || (isEager && !wantsTests)) return suspect;
    // One changed hole tells nearly as much, and keeps the game going.
    const spoiled = suspect.with(this.random.below(suspect.length), this.random.pick(this.palette(finder)));
    return accepted.accepts(spoiled) && !sameCode(spoiled, suspect)
      ? spoiled
      : this.randomGuess(finder, suspect);
  }

  private nextTest(tests: Iterator<Code, never>, secret: Code): Code | undefined {
    return this.firstAccepted(() => tests.next().value, secret);
  }

  private randomGuess(finder: { colors: number; secret?: Code }, avoided = finder.secret): Code | undefined {
    const palette = this.palette(finder);
    const { knowledge, wantsDistinctPegs } = this.accepted;
    const board = { holes: knowledge.holes, colors: palette.length, repeats: !wantsDistinctPegs };
    if (palette.length < (board.repeats ? 1 : board.holes)) return undefined;
    const draw = (): Code => randomSecret(board, this.random).map((index) => palette[index] as number);
    return this.firstAccepted(draw, avoided);
  }

  private firstAccepted(draw: () => Code, secret: Code = []): Code | undefined {
    for (let tries = 0; tries < 500; tries++) {
      const guess = draw();
      if (this.accepted.accepts(guess) && !sameCode(guess, secret)) return guess;
    }
    return undefined;
  }

  private palette({ colors }: { colors: number }): number[] {
    return [...Array(colors).keys()].filter((color) => !this.accepted.unplayable.has(color));
  }

  private isPointless({ turns }: MastermindGame): boolean {
    if (!this.hasReadCounts) {
      // Silence may be a hang, which takes a while to show as one.
      const isSilent = turns.every(({ text }) => text.trim() === '');
      if (turns.length >= (isSilent ? MOST_SILENT : MOST_UNREAD)) return true;
    }
    return (
      turns.length >= MOST_REFUSALS &&
      turns.slice(-MOST_REFUSALS).every(({ isRefused, lacksCount }) => isRefused || lacksCount)
    );
  }
}
