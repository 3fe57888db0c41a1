import type { Random } from '@gamemark/engine';
import { type Code, randomSecret, sameCode } from '@gamemark/engine/mastermind';
import type { GameDriver } from '@gamemark/referee/play';
import type { MastermindRules } from '../assignment/spec.ts';
import { type AcceptedGuesses, GUESSES_TO_WIN } from './accepted-guesses.ts';
import type { MastermindGame, MastermindTurn } from './record.ts';
import { equalPegsToAwait, mostEqualPegs } from './repeats.ts';
import type { SecretFinder } from './secret-finder.ts';
import { testGuesses } from './test-guesses.ts';

export interface GamePlan {
  /** The guess on which to win, if the secret is known by then. At 0, win as soon as possible. */
  winOn: number;
  /** Guesses to make at random first, which are the least likely to win by a fault. */
  padding?: number;
  /** Go past the guess limit on purpose: `winOn` wrong guesses are made. */
  loses?: boolean;
  /** Hold back the win until that very guess, even with the secret in doubt. */
  risksLosing?: boolean;
}

/** One game in progress. */
export interface Attempt {
  game: MastermindGame;
  plan: GamePlan;
  finder: SecretFinder;
  tests?: Iterator<Code, never>;
}

/** The guesses with which a secret that is rich in repeats is tested. */
const TESTS_OF_REPEATS = 20;
/** The guesses of a game in which no secret fits the answers. */
const AIMLESS_GUESSES = 20;

/**
 * Picks each guess: finds the secret, tests the program on it, and then wins. A "break" is a crash or a hang,
 * which `accepted.breaks` blames on a guess or on a turn's number, so that later games can avoid it.
 */
export class GuessChooser {
  private equalPegsTested = 0;

  constructor(
    private readonly rules: MastermindRules,
    private readonly driver: GameDriver<MastermindTurn>,
    private readonly accepted: AcceptedGuesses,
    private readonly random: Random,
  ) {}

  /** Whether the program has yet to be tested on a secret that is rich in repeats. */
  get awaitsRepeats(): boolean {
    const { holes, colors } = this.accepted.knowledge;
    return (
      this.rules.repeats &&
      !this.accepted.breaks.hasAny &&
      this.equalPegsTested < equalPegsToAwait(holes, colors)
    );
  }

  nextGuess(attempt: Attempt): Code | undefined {
    const { accepted } = this;
    const { game, plan, finder } = attempt;
    const played = game.turns.length;
    const { secret } = finder;
    if (secret && this.takeForTests(secret)) plan.winOn = Math.max(plan.winOn, played + TESTS_OF_REPEATS);
    const winOn = plan.loses
      ? plan.winOn + 1
      : Math.min(this.driver.isHurried ? 0 : plan.winOn, accepted.limit, accepted.breaks.safeTurns);
    if (secret) attempt.tests ??= testGuesses(secret, this.palette(finder), this.random);
    const isPadding = played < Math.min(plan.padding ?? 0, winOn - GUESSES_TO_WIN) && finder.hasCandidates;
    // A guess that was answered once is the safest way past one that breaks the program, and tells
    // whether it was the guess or the turn that broke it.
    const safeGuess = accepted.breaks.hasAny ? finder.answers[0]?.guess : undefined;
    if (safeGuess && accepted.breaks.mayBreakOn(played + 1)) return safeGuess;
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
    // A secret that needs a colour which the program rejects is explained already, and gets no further guesses.
    const isAimless = played < Math.max(plan.winOn, finder.needsRejectedColor ? 0 : AIMLESS_GUESSES);
    return isAimless ? (game.turns.at(-1)?.guess ?? this.randomGuess(finder)) : undefined;
  }

  /** Whether a secret has more equal pegs than any that was tested. It counts as tested from now on. */
  takeForTests(secret: Code): boolean {
    if (!this.isRichInRepeats(secret)) return false;
    this.equalPegsTested = mostEqualPegs(secret);
    return true;
  }

  private isRichInRepeats(code: Code): boolean {
    const { holes, colors } = this.accepted.knowledge;
    // The secret 1111 never gives a good peg, so it cannot test what 1112 does.
    if (new Set(code).size === 1 && equalPegsToAwait(holes, colors) < holes) return false;
    return this.awaitsRepeats && !this.driver.isHurried && mostEqualPegs(code) > this.equalPegsTested;
  }

  /** Rows of one colour come first: they show at once which colours the program takes. */
  private openingGuess(played: number): Code | undefined {
    const color = played + GUESSES_TO_WIN < this.accepted.limit ? this.accepted.untried.shift() : undefined;
    return color === undefined ? undefined : Array(this.accepted.knowledge.holes).fill(color);
  }

  /** A code that could be the secret or, while it is too early to win, that code with one peg changed. */
  private search({ game, plan, finder }: Attempt, winOn: number): Code | undefined {
    const { accepted } = this;
    const played = game.turns.length;
    const mustWin = !plan.loses && played + (plan.risksLosing ? 1 : GUESSES_TO_WIN) >= winOn;
    // With a faulty perfect count only a win shows the secret, so nothing is gained by delaying it.
    const isEager = !finder.trustsPerfect || mustWin;
    const goodCountsToo = mustWin || plan.risksLosing === true;
    const candidate = finder.candidate(this.random, {
      goodCountsToo,
      triesHigherColors: accepted.breaks.hasAny && accepted.unplayable.size > 0,
      test: (code) => accepted.accepts(code) && !finder.isAvoided(code),
    });
    // What broke the program would only do so again. Other guesses can still narrow the secret down.
    const wouldBreak =
      candidate && accepted.breaks.hasAny && (!accepted.accepts(candidate) || finder.isAvoided(candidate));
    if (wouldBreak && accepted.hasUnplayable(candidate)) return undefined;
    // The first guess of the last launch may be what broke it, so this launch opens with another.
    const isAfterBreak =
      played === 0 && game.isRepeated && accepted.breaks.hasAny && accepted.breaks.safeTurns > 1;
    if (candidate && !finder.secret && (wouldBreak || isAfterBreak)) return this.randomGuess(finder);
    const hasRoom = !plan.risksLosing && played + GUESSES_TO_WIN < accepted.limit;
    const wantsTests = candidate && hasRoom && finder.trustsPerfect && this.isRichInRepeats(candidate);
    if (!candidate || (isEager && !wantsTests)) return candidate;
    // One changed hole tells nearly as much, and keeps the game going.
    const spoiled = candidate.with(
      this.random.below(candidate.length),
      this.random.pick(this.palette(finder)),
    );
    return accepted.accepts(spoiled) && !sameCode(spoiled, candidate)
      ? spoiled
      : this.randomGuess(finder, candidate);
  }

  private nextTest(tests: Iterator<Code, never>, secret: Code): Code | undefined {
    return this.firstAccepted(() => tests.next().value, secret);
  }

  randomGuess(known: { colors: number; secret?: Code }, avoided = known.secret): Code | undefined {
    const palette = this.palette(known);
    const { knowledge, wantsDistinctPegs } = this.accepted;
    const board = { holes: knowledge.holes, colors: palette.length, repeats: !wantsDistinctPegs };
    if (palette.length < (board.repeats ? 1 : board.holes)) return undefined;
    const draw = (): Code => randomSecret(board, this.random).map((index) => palette[index] as number);
    return this.firstAccepted(draw, avoided);
  }

  private firstAccepted(draw: () => Code, avoided: Code = []): Code | undefined {
    for (let tries = 0; tries < 500; tries++) {
      const guess = draw();
      if (this.accepted.accepts(guess) && !sameCode(guess, avoided)) return guess;
    }
    return undefined;
  }

  private palette({ colors }: { colors: number }): number[] {
    return [...Array(colors).keys()].filter((color) => !this.accepted.unplayable.has(color));
  }
}
