import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, colorRangeOf, hasRepeats, type Random, sameCode } from '@gamemark/engine';
import type { MastermindDialect } from '../../dialect/mastermind.ts';
import { isBroken } from '../../dialect/step.ts';
import type { Table } from '../table.ts';
import { type Answer, answerOf, type MastermindGame, type MastermindTurn } from './record.ts';
import { type Knowledge, SecretFinder } from './secret-finder.ts';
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
  readonly unplayable = new Set<number>();
  /** The most colours that we would look for. */
  readonly ceiling: number;
  private readonly knowledge: Knowledge;
  private readonly untried: number[];
  private limit: number;
  private hasReadCounts = false;
  private readonly hasDistinctSecrets: boolean;
  private avoidsRepeats = false;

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
    this.ceiling = most + Number(canTypeMore);
    this.knowledge = { holes: rules.holes, colors: fewest, ceiling: this.ceiling, model: 0 };
    this.limit = rules.guessLimit ?? Number.POSITIVE_INFINITY;
    this.hasDistinctSecrets = !rules.repeats;
    this.untried = rules.repeats ? [...Array(fewest).keys()] : [];
  }

  async play(game: MastermindGame, plan: Plan): Promise<void> {
    const finder = new SecretFinder(this.knowledge);
    let tests: Iterator<Code, never> | undefined;
    let previous: Answer | undefined;
    while (game.turns.length < plan.length + SPARE_GUESSES && !this.table.isClosed) {
      const played = game.turns.length;
      const winOn = plan.loses
        ? plan.length + 1
        : Math.min(this.table.isHurried ? 0 : plan.length, this.limit);
      const { secret } = finder;
      if (secret) tests ??= testGuesses(secret, this.palette(finder), this.random);
      const isPadding = played < Math.min(plan.padding ?? 0, winOn - GUESSES_TO_WIN) && finder.hasSuspects;
      const guess =
        this.openingGuess(played) ??
        (isPadding ? this.randomGuess(finder) : undefined) ??
        (tests && secret && played + 1 < winOn ? this.nextTest(tests, secret) : undefined) ??
        this.search(finder, plan, played, winOn) ??
        // With no secret to find, the guess numbers and the limit can still be seen. One guess over
        // and over leaves no room for a lucky win, which would make the score a matter of chance.
        (played < Math.max(plan.length, AIMLESS_GUESSES)
          ? (game.turns.at(-1)?.guess ?? this.randomGuess(finder))
          : undefined);
      if (!guess) return;

      const step = await this.table.play(this.dialect.write(guess));
      if (this.table.absorbFalseStart(game, step)) continue;
      const isTrial = guess.some((color) => color >= this.knowledge.colors) || !this.couldBeSecret(guess);
      const turn: MastermindTurn = Object.assign(this.dialect.read(step), step, { guess, isTrial });
      game.turns.push(turn);
      this.learn(game, turn);
      const answer = answerOf(turn, previous);
      if (
        turn.isOver ||
        turn.saysWon ||
        (turn.saysLost && played + 1 >= this.limit) ||
        (isTrial && !answer) ||
        this.isPointless(game)
      )
        return;
      if (!answer) continue;
      if (finder.trustsPerfect && answer.score.perfect === guess.length && secret && sameCode(secret, guess))
        return;
      finder.add(answer);
      previous = answer;
    }
  }

  /** Rows of one colour come first: they show at once which colours the program takes. */
  private openingGuess(played: number): Code | undefined {
    const color = played + GUESSES_TO_WIN < this.limit ? this.untried.shift() : undefined;
    return color === undefined ? undefined : Array(this.knowledge.holes).fill(color);
  }

  private search(finder: SecretFinder, plan: Plan, played: number, winOn: number): Code | undefined {
    const mustWin = !plan.loses && played + (plan.risksLosing ? 1 : GUESSES_TO_WIN) >= winOn;
    const isEager = !finder.trustsPerfect || mustWin;
    const goodCountsToo = mustWin || plan.risksLosing === true;
    const suspect = finder.suspect(this.random, { goodCountsToo, test: (code) => this.couldBeSecret(code) });
    if (!suspect || isEager) return suspect;
    // One changed hole tells nearly as much, and keeps the game going.
    const spoiled = suspect.with(this.random.below(suspect.length), this.random.pick(this.palette(finder)));
    const swapped = [suspect[1], suspect[0], ...suspect.slice(2)] as Code;
    return this.isWelcome(spoiled) ? spoiled : swapped;
  }

  private nextTest(tests: Iterator<Code, never>, secret: Code): Code | undefined {
    return this.firstWelcome(() => tests.next().value, secret);
  }

  private randomGuess(finder: SecretFinder): Code | undefined {
    const palette = this.palette(finder);
    const draw = (): Code => Array.from({ length: this.knowledge.holes }, () => this.random.pick(palette));
    return this.firstWelcome(draw, finder.secret);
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
    return !(this.avoidsRepeats && hasRepeats(guess)) && !guess.some((color) => this.unplayable.has(color));
  }

  private learn(game: MastermindGame, turn: MastermindTurn): void {
    const { knowledge } = this;
    const highest = Math.max(...turn.guess);
    const isRejected =
      turn.isRefused ||
      (turn.isTrial && turn.lacksCount && !turn.isOver && !turn.saysWon) ||
      (turn.ending !== undefined && !turn.saysWon && !turn.perfect);
    this.hasReadCounts ||= turn.perfect !== undefined || turn.good !== undefined;
    if (
      turn.saysWon ||
      turn.perfect?.value === knowledge.holes ||
      (turn.isOver && !isRejected && !turn.saysLost)
    ) {
      knowledge.colors = Math.max(knowledge.colors, highest + 1);
    }
    // Where no secret has repeats, a program may refuse them in a guess too.
    if (isRejected && this.hasDistinctSecrets && hasRepeats(turn.guess)) this.avoidsRepeats = true;
    else if (isRejected && highest >= knowledge.colors) knowledge.ceiling = highest;
    else if (isRejected && new Set(turn.guess).size === 1 && game.number <= knowledge.colors)
      this.reject(highest);
    const endsUnwon = turn.isOver && !turn.saysWon && (turn.saysLost || isBroken(turn) || turn.perfect);
    if (
      endsUnwon &&
      !turn.isTrial &&
      turn.perfect?.value !== knowledge.holes &&
      game.turns.length >= GUESSES_TO_WIN
    ) {
      this.limit = Math.min(this.limit, game.turns.length - Number(isBroken(turn)));
    }
  }

  /** When rows of several colours are all rejected, it is the repeats that the program dislikes. */
  private reject(color: number): void {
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
