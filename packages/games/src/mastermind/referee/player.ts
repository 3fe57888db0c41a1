import { sameCode } from '@gamemark/engine/mastermind';
import type { GameDriver } from '@gamemark/referee/play';
import { isBroken } from '@gamemark/referee/reading';
import type { MastermindAssignment } from '../assignment/spec.ts';
import type { MastermindParser } from '../reading/parser.ts';
import type { AcceptedGuesses } from './accepted-guesses.ts';
import type { Attempt, GamePlan, GuessChooser } from './guess-chooser.ts';
import { type Answer, answerOf, fitsPerfect, type MastermindGame, type MastermindTurn } from './record.ts';
import type { SecretFinder } from './secret-finder.ts';

/** So many wins are followed by the same guess again, to see whether the game really ended. */
const CHECKS_AFTER_WIN = 2;
/** Guesses beyond the plan, for a program whose answers lead nowhere. */
const SPARE_GUESSES = 150;
/** A game is given up after so many refusals in a row, or replies of a program whose counts we have never read. */
const GIVE_UP_AFTER = { refusals: 12, unreadReplies: 8, emptyReplies: 40 };

/** Plays one game: types the guesses, and learns from each reply. A turn's `ending` is that of the process. */
export class MastermindPlayer {
  private hasReadCounts = false;
  private checksAfterWin = 0;

  constructor(
    private readonly assignment: MastermindAssignment,
    private readonly driver: GameDriver<MastermindTurn>,
    private readonly parser: MastermindParser,
    private readonly accepted: AcceptedGuesses,
    private readonly chooser: GuessChooser,
    private readonly mayStartOver: boolean,
  ) {}

  /** Whether earlier replies were misread, so that the referee must forget all games and start over. */
  get mustStartOver(): boolean {
    return this.parser.needsReading || (this.mayStartOver && this.parser.hasMisread);
  }

  /** Gives `retry` if the game was cut short by something that a new launch with the same secret could avoid. */
  async play(game: MastermindGame, plan: GamePlan, finder: SecretFinder): Promise<'retry' | 'done'> {
    const { accepted } = this;
    const attempt: Attempt = { game, plan: { ...plan }, finder };
    let previous: Answer | undefined;
    while (game.turns.length < attempt.plan.winOn + SPARE_GUESSES && !this.driver.isClosed) {
      const played = game.turns.length;
      if (played >= accepted.breaks.safeTurns) return 'retry';
      const guess = this.chooser.nextGuess(attempt);
      if (!guess) return 'done';

      const step = await this.driver.play(this.parser.write(guess));
      if (this.driver.questions.absorbFalseStart(game, step)) continue;
      // A trial is a guess that the program may rightly refuse, such as one with a colour not yet seen.
      const isTrial = guess.some((color) => color >= accepted.knowledge.colors) || !accepted.accepts(guess);
      const isSecret = sameCode(finder.secret ?? [], guess);
      const isEndingDue = !isTrial && (isSecret || played + 1 === this.assignment.rules.guessLimit);
      const mayWin = !isTrial && finder.answers.every((answer) => fitsPerfect(guess, answer));
      const observed = this.parser.read(step, { isEndingDue, mayWin });
      const turn: MastermindTurn = Object.assign(observed, step, { guess, isTrial });
      game.turns.push(turn);
      if (isSecret && turn.isOver && !turn.ending) this.parser.endings.learnEnding(turn.text);
      const isProbed = await this.probeEnding(turn, finder);
      accepted.learn(game, turn, finder);
      this.hasReadCounts ||= turn.perfect !== undefined || turn.good !== undefined;
      const answer = answerOf(turn, previous);
      const isAllPerfect = isSecret && (answer ? answer.score.perfect === guess.length : !isTrial);
      const seemsWon = turn.saysWon || (turn.isOver && !turn.saysLost && !isBroken(turn) && !isTrial);
      // A win confirms the way of counting, right or faulty, by which the finder chose this guess.
      if (seemsWon) finder.keepScoringModel();
      if (turn.saysWon) await this.seeIfPlayGoesOn(turn);

      const isLost = turn.saysLost && played + 1 >= accepted.limit;
      if (this.mustStartOver || turn.saysWon || isLost) return 'done';
      const isLaunchSpoilt = isProbed || (isTrial && !answer);
      if (isBroken(turn) || (isLaunchSpoilt && !turn.isOver)) return 'retry';
      if (turn.isOver || this.isPointless(game) || (finder.trustsPerfect && isAllPerfect)) return 'done';
      if (!answer) continue;
      finder.add(answer);
      previous = answer;
    }
    return 'done';
  }

  /**
   * A reply with no count and an unknown prompt is an ending or a refusal, and one more guess tells which.
   * That guess is off the record, so the launch is closed after it. Returns whether it was made.
   */
  private async probeEnding(turn: MastermindTurn, finder: SecretFinder): Promise<boolean> {
    const { driver, parser } = this;
    // A guess that scored still scores when reversed, so a game that goes on must print a count for it.
    const scoring = finder.answers.findLast(({ score }) => score.perfect + score.good > 0)?.guess;
    const isInDoubt = turn.next === 'other' && !turn.isOver && !turn.perfect && !turn.good;
    if (!isInDoubt || !this.hasReadCounts) return false;
    const guess =
      scoring?.toReversed() ??
      (turn.lacksCount ? this.chooser.randomGuess(this.accepted.knowledge) : undefined);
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

  private isPointless({ turns }: MastermindGame): boolean {
    if (!this.hasReadCounts) {
      // Silence may be a hang, which takes a while to show as one.
      const isSilent = turns.every(({ text }) => text.trim() === '');
      if (turns.length >= (isSilent ? GIVE_UP_AFTER.emptyReplies : GIVE_UP_AFTER.unreadReplies)) return true;
    }
    const latest = turns.slice(-GIVE_UP_AFTER.refusals);
    return (
      latest.filter(({ isRefused, lacksCount }) => isRefused || lacksCount).length === GIVE_UP_AFTER.refusals
    );
  }
}
