import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, colorRangeOf, hasRepeats, type Random, sameCode } from '@gamemark/engine';
import type { MastermindDialect } from '../../dialect/mastermind.ts';
import { isBroken } from '../../dialect/step.ts';
import type { Table } from '../table.ts';
import { Breaks } from './breaks.ts';
import { type Answer, answerOf, type MastermindGame, type MastermindTurn } from './record.ts';
import { equalPegsToAwait, mostEqualPegs } from './repeats.ts';
import { type Knowledge, SecretFinder } from './secret-finder.ts';
import type { Board } from './study.ts';
import { testGuesses } from './test-guesses.ts';

export interface Plan {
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
  plan: Plan;
  finder: SecretFinder;
  tests?: Iterator<Code, never>;
}

const TESTS_OF_REPEATS = 20;
/** Enough to win from any position when both counts can be believed. */
const GUESSES_TO_WIN = 8;
/** Beyond the plan, for a program whose answers lead nowhere. */
const SPARE_GUESSES = 150;
const AIMLESS_GUESSES = 20;
const MOST_REFUSALS = 12;
const MOST_UNREAD = 8;
const MOST_SILENT = 40;

/** Picks the guesses: finds the secret, tests the program on it, and then wins. */
export class MastermindPlayer {
  /** Colours that every program must have, but that this one refuses or crashes on. */
  private readonly unplayable = new Set<number>();
  /** The most colours that we would look for. */
  private readonly mostColors: number;
  private readonly knowledge: Knowledge;
  private readonly untried: number[];
  private limit: number;
  private hasReadCounts = false;
  private readonly hasDistinctSecrets: boolean;
  private avoidsRepeats = false;
  private equalPegsTested = 0;
  readonly breaks = new Breaks();

  constructor(
    { rules, notation }: MastermindAssignment,
    private readonly table: Table<MastermindTurn>,
    private readonly dialect: MastermindDialect,
    private readonly random: Random,
  ) {
    const [fewest, most] = colorRangeOf(rules);
    // One colour too many is worth finding, where it can be typed.
    const canTypeMore =
      !notation.colorNames && (notation.separator !== '' || most + notation.firstColor < 10);
    this.mostColors = most + Number(canTypeMore);
    this.knowledge = { holes: rules.holes, colors: fewest, ceiling: this.mostColors, model: 0 };
    this.limit = rules.guessLimit ?? Number.POSITIVE_INFINITY;
    this.hasDistinctSecrets = !rules.repeats;
    this.untried = rules.repeats ? [...Array(fewest).keys()] : [];
  }

  get board(): Board {
    const { holes, ceiling } = this.knowledge;
    return {
      holes,
      mostColors: this.mostColors,
      rejectedColor: ceiling < this.mostColors ? ceiling : undefined,
    };
  }

  /** Whether the program has yet to be tested on a secret that is rich in repeats. */
  get awaitsRepeats(): boolean {
    const { holes, colors } = this.knowledge;
    return (
      !this.hasDistinctSecrets &&
      !this.breaks.hasAny &&
      this.equalPegsTested < equalPegsToAwait(holes, colors)
    );
  }

  newFinder(): SecretFinder {
    return new SecretFinder(this.knowledge);
  }

  trustScoring(): void {
    this.knowledge.canScore = true;
  }

  /** Says whether the game was cut short by something that another launch could get round. */
  async play(game: MastermindGame, plan: Plan, finder: SecretFinder): Promise<boolean> {
    const attempt: Attempt = { game, plan: { ...plan }, finder };
    let previous: Answer | undefined;
    while (game.turns.length < attempt.plan.length + SPARE_GUESSES && !this.table.isClosed) {
      const played = game.turns.length;
      if (played >= this.breaks.safeTurns) return true;
      const guess = this.nextGuess(attempt);
      if (!guess) return false;

      const step = await this.table.play(this.dialect.write(guess));
      if (this.table.absorbFalseStart(game, step)) continue;
      const isTrial = guess.some((color) => color >= this.knowledge.colors) || !this.couldBeSecret(guess);
      const turn: MastermindTurn = Object.assign(this.dialect.read(step), step, { guess, isTrial });
      game.turns.push(turn);
      this.learn(attempt, turn);
      const answer = answerOf(turn, previous);
      const isFull = answer?.score.perfect === guess.length && sameCode(finder.secret ?? [], guess);
      if (turn.saysWon || (turn.isOver && !turn.saysLost && !isBroken(turn) && !isTrial)) finder.keepModel();
      if (turn.saysWon || (turn.saysLost && played + 1 >= this.limit)) return false;
      if (isBroken(turn) || (isTrial && !answer)) return isBroken(turn) || !turn.isOver;
      if (turn.isOver || this.isPointless(game) || (finder.trustsPerfect && isFull)) return false;
      if (!answer) continue;
      finder.add(answer);
      previous = answer;
    }
    return false;
  }

  private nextGuess(attempt: Attempt): Code | undefined {
    const { game, plan, finder } = attempt;
    const played = game.turns.length;
    const { secret } = finder;
    if (secret && this.claimForTests(secret)) plan.length = Math.max(plan.length, played + TESTS_OF_REPEATS);
    const winOn = plan.loses
      ? plan.length + 1
      : Math.min(this.table.isHurried ? 0 : plan.length, this.limit, this.breaks.safeTurns);
    if (secret) attempt.tests ??= testGuesses(secret, this.palette(finder), this.random);
    const isPadding = played < Math.min(plan.padding ?? 0, winOn - GUESSES_TO_WIN) && finder.hasSuspects;
    // A guess that was answered once is the safest way past one that breaks the program, and tells
    // whether it was the guess or the turn that broke it.
    const safeGuess = this.breaks.hasAny ? finder.answers[0]?.guess : undefined;
    if (safeGuess && this.breaks.isSuspect(played + 1)) return safeGuess;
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
    return this.awaitsRepeats && !this.table.isHurried && mostEqualPegs(code) > this.equalPegsTested;
  }

  /** Rows of one colour come first: they show at once which colours the program takes. */
  private openingGuess(played: number): Code | undefined {
    const color = played + GUESSES_TO_WIN < this.limit ? this.untried.shift() : undefined;
    return color === undefined ? undefined : Array(this.knowledge.holes).fill(color);
  }

  private search({ game, plan, finder }: Attempt, winOn: number): Code | undefined {
    const played = game.turns.length;
    const mustWin = !plan.loses && played + (plan.risksLosing ? 1 : GUESSES_TO_WIN) >= winOn;
    const isEager = !finder.trustsPerfect || mustWin;
    const goodCountsToo = mustWin || plan.risksLosing === true;
    const suspect = finder.suspect(this.random, {
      goodCountsToo,
      triesHigherColors: this.breaks.hasAny && this.unplayable.size > 0,
      test: (code) => this.couldBeSecret(code) && !finder.isAvoided(code),
    });
    // What broke the program would only do so again. Other guesses can still narrow the secret down.
    const wouldBreak =
      suspect && this.breaks.hasAny && (!this.isWelcome(suspect) || finder.isAvoided(suspect));
    if (wouldBreak && this.hasUnplayable(suspect)) return undefined;
    const isAfterBreak = played === 0 && game.isRepeated && this.breaks.hasAny && this.breaks.safeTurns > 1;
    if (suspect && !finder.secret && (wouldBreak || isAfterBreak)) return this.randomGuess(finder);
    const hasRoom = !plan.risksLosing && played + GUESSES_TO_WIN < this.limit;
    const wantsTests = suspect && hasRoom && finder.trustsPerfect && this.isRichInRepeats(suspect);
    if (!suspect || (isEager && !wantsTests)) return suspect;
    // One changed hole tells nearly as much, and keeps the game going.
    const spoiled = suspect.with(this.random.below(suspect.length), this.random.pick(this.palette(finder)));
    return this.isWelcome(spoiled) && !sameCode(spoiled, suspect)
      ? spoiled
      : this.randomGuess(finder, suspect);
  }

  private nextTest(tests: Iterator<Code, never>, secret: Code): Code | undefined {
    return this.firstWelcome(() => tests.next().value, secret);
  }

  private randomGuess(finder: SecretFinder, avoided = finder.secret): Code | undefined {
    const palette = this.palette(finder);
    const draw = (): Code => Array.from({ length: this.knowledge.holes }, () => this.random.pick(palette));
    return this.firstWelcome(draw, avoided);
  }

  private firstWelcome(draw: () => Code, secret: Code = []): Code | undefined {
    for (let tries = 0; tries < 500; tries++) {
      const guess = draw();
      if (this.isWelcome(guess) && !sameCode(guess, secret)) return guess;
    }
    return undefined;
  }

  private palette({ colors }: SecretFinder): number[] {
    return [...Array(colors).keys()].filter((color) => !this.unplayable.has(color));
  }

  private couldBeSecret(guess: Code): boolean {
    return this.isWelcome(guess) && !(this.hasDistinctSecrets && hasRepeats(guess));
  }

  private isWelcome(guess: Code): boolean {
    const avoidsRepeats = this.avoidsRepeats || this.breaks.comeWithRepeats;
    return !(avoidsRepeats && hasRepeats(guess)) && !this.hasUnplayable(guess);
  }

  hasUnplayable(code: Code): boolean {
    return code.some((color) => this.unplayable.has(color));
  }

  private learn({ game, finder }: Attempt, turn: MastermindTurn): void {
    const { knowledge } = this;
    const { guess } = turn;
    const { length } = game.turns;
    const highest = Math.max(...guess);
    const breaks = isBroken(turn) && !turn.saysWon;
    const isRejected =
      turn.isRefused ||
      (turn.isTrial && turn.lacksCount && !turn.isOver && !turn.saysWon) ||
      (turn.ending !== undefined && !turn.saysWon && !turn.perfect);
    const isFull = turn.perfect?.value === knowledge.holes;
    this.hasReadCounts ||= turn.perfect !== undefined || turn.good !== undefined;
    if (turn.saysWon || isFull || (turn.isOver && !isRejected && !turn.saysLost && !breaks))
      knowledge.colors = Math.max(knowledge.colors, highest + 1);

    if (breaks) {
      finder.avoid(guess);
      const color = this.breaks.addBreak(guess, length, finder.answers.length > 0);
      if (color !== undefined) this.reject(color);
    } else if (!isRejected) {
      // A winning guess may never reach the code that counts.
      if (!turn.saysWon) this.breaks.addAnswer(guess, length);
    }
    // Where no secret has repeats, a program may refuse them in a guess too.
    else if (this.hasDistinctSecrets && hasRepeats(guess)) this.avoidsRepeats = true;
    else if (highest >= knowledge.colors || (new Set(guess).size === 1 && game.number <= knowledge.colors))
      this.reject(highest);

    const isLost = turn.isOver && !turn.saysWon && !isFull && (turn.saysLost || (turn.perfect && !breaks));
    if (isLost && !turn.isTrial && length >= GUESSES_TO_WIN) this.limit = Math.min(this.limit, length);
  }

  /** When rows of several colours are all rejected, it is the repeats that the program dislikes. */
  private reject(color: number): void {
    if (color >= this.knowledge.colors) {
      this.knowledge.ceiling = Math.min(this.knowledge.ceiling, color);
      return;
    }
    this.unplayable.add(color);
    if (this.unplayable.size < 3) return;
    this.unplayable.clear();
    this.untried.length = 0;
    this.avoidsRepeats = true;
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
