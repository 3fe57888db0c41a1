import { type Question, questionsAt, TYPED_WORD } from '@gamemark/engine';
import { answerAside, answerOpening, endsInGuessPrompt, UNANSWERABLE } from '../reading/answers.ts';
import { promptOf } from '../reading/endings.ts';
import type { Step } from '../reading/step.ts';
import { endsInAskingMark, lastLines } from '../reading/text.ts';
import { type GameRecord, type OutputParser, openingText } from './game-record.ts';

const MOST_QUESTIONS = 12;
const MOST_ASIDES = 3;

/** Answers what a program asks besides a guess, and learns which of its prompts those are. */
export class Questions {
  /** Whether each doubtful prompt before a game has turned out to be a question. */
  private readonly tried = new Map<string, boolean>();
  /** The answer to each prompt that comes between two guesses. */
  private readonly ofEachTurn = new Map<string, string>();

  constructor(
    private readonly parser: OutputParser,
    private readonly questions: readonly Question[],
    private readonly send: (line: string) => Promise<Step>,
  ) {}

  /**
   * Adds to `opening` until the program wants a guess. `previous` is the ending of the game before, in the
   * same launch. A launch is `spoiled` if we tried an answer at what was a prompt for a guess after all.
   */
  async answerBeforeGame(
    opening: Step[],
    previous?: string,
    word = '',
  ): Promise<GameRecord['start'] | 'spoiled'> {
    const { parser, questions } = this;
    const isReplay = previous !== undefined;
    for (let answered = 0; answered < MOST_QUESTIONS; answered++) {
      const { text, ending } = opening.at(-1) as Step;
      if (ending || this.asksAgainUnplayed(text, previous)) return 'over';
      const isKnownPrompt = isReplay && parser.endings.isKnownPrompt(text);
      const answer = answerOpening(text, {
        questions,
        answered,
        showsGame: parser.showsGame(text),
        isKnownPrompt,
      });
      if (answer === UNANSWERABLE) break;
      // What looks like a prompt for a guess may be the assignment's next question. It is, if the answer leads on.
      const prompt = promptOf(text);
      const isQuestion = this.tried.get(prompt);
      const mayBeQuestion = isQuestion ?? !(isReplay || parser.statesOpening(text));
      const typed = answer ?? (mayBeQuestion ? questionsAt('start', questions)[answered]?.answer : undefined);
      if (typed === undefined) return 'ready';
      const reply = await this.answer(typed === TYPED_WORD ? word : typed);
      if (answer === undefined && isQuestion === undefined) {
        this.tried.set(prompt, !reply.ending && promptOf(reply.text) !== prompt);
        if (!this.tried.get(prompt)) return 'spoiled';
      }
      parser.endings.learnOpening(text, 'question');
      opening.push(reply);
    }
    return 'asks';
  }

  /** The replies up to the next prompt that belongs to the game. */
  async answerAfterMove(step: Step, isFirstMove: boolean): Promise<Step[]> {
    const replies: Step[] = [];
    for (let latest = step; !latest.ending && replies.length < MOST_ASIDES; ) {
      const answer = this.answerInMidGame(latest.text, isFirstMove);
      if (answer === undefined) break;
      latest = await this.answer(answer);
      replies.push(latest);
    }
    return replies;
  }

  /**
   * Takes a first move for the answer to a question that we did not recognise, if the game showed only
   * after it, and under another prompt.
   */
  absorbFalseStart(game: GameRecord, step: Step): boolean {
    const { parser } = this;
    const opening = openingText(game);
    const isUnasked = game.turns.length === 0 && !step.ending && !endsInGuessPrompt(opening);
    if (!isUnasked || parser.showsGame(opening) || game.opening.length > MOST_QUESTIONS) return false;
    const asksAnew =
      [opening, step.text].every(endsInAskingMark) && promptOf(step.text) !== promptOf(opening);
    if (!parser.showsGame(step.text) || !(asksAnew || endsInGuessPrompt(step.text))) return false;
    game.opening.push(step);
    parser.endings.learnOpening(opening, 'question');
    parser.endings.learnOpening(step.text, 'guess');
    return true;
  }

  private answerInMidGame(text: string, isFirstMove: boolean): string | undefined {
    const { endings } = this.parser;
    if (endings.isKnownPrompt(text)) return undefined;
    const questions = questionsAt('turn', this.questions);
    const stated = answerAside(text, questions);
    const prompt = promptOf(text);
    // A first guess hardly ever ends a game, so what is asked after it is a turn's question in other words.
    const due = isFirstMove ? questions[this.ofEachTurn.size]?.answer : undefined;
    const isAsked = (): boolean =>
      stated !== undefined || !(endsInGuessPrompt(text) || endings.read({ text }).saysWon);
    if (due !== undefined && isAsked()) this.ofEachTurn.set(prompt, stated ?? due);
    if (this.ofEachTurn.has(prompt)) endings.learnRoutine(lastLines(text, 1).join());
    return stated ?? this.ofEachTurn.get(prompt);
  }

  /** Whether the program offers another game before this one has had a guess. */
  private asksAgainUnplayed(text: string, previous?: string): boolean {
    const { endings } = this.parser;
    if (/\bagain\b/i.test(text.slice(-100)) && endings.read({ text }).saysWon) return true;
    return previous?.includes(lastLines(text, 1).join()) === true && endings.asksAgain(text);
  }

  /** A program that waits for "any key" may skip an empty line. */
  private async answer(line: string): Promise<Step> {
    const step = await this.send(line);
    return line === '' && step.text.trim() === '' && !step.ending ? this.send('x') : step;
  }
}
