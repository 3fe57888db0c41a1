import { setTimeout as sleep } from 'node:timers/promises';
import type { Question, Replay } from '@gamemark/engine';
import type { Conversation, Program, Reply } from '../converse/conversation.ts';
import { answerAside, answerOpening, endsInGuessPrompt, UNANSWERABLE } from '../dialect/questions.ts';
import type { Step } from '../dialect/step.ts';
import { cleanText } from '../dialect/text.ts';
import { type Dialect, type Game, openingText, type Turn } from './game.ts';

const MOST_QUESTIONS = 12;
const MOST_ASIDES = 3;
const MOST_FALSE_STARTS = 8;
/** After this long we play only what a verdict cannot do without. */
const PAUSING_PROGRAM_SECONDS = 10;
const ANY_PROGRAM_SECONDS = 90;
const LAST_CALL_SECONDS = 180;
/** Reaching the output limit can take a second each time. */
const FLOODS = { hurry: 4, most: 8 };

/** Seats a program for one game after another, and keeps the record. */
export class Table<T extends Turn> {
  readonly games: Game<T>[] = [];
  /** A limit of time or memory is slow to reach, so one ends the play. */
  private hasReachedLimit = false;
  private floods = 0;
  private conversation?: Conversation;
  private replayWorks = true;
  private readonly startedAt = Date.now();

  constructor(
    private readonly program: Program,
    private readonly dialect: Dialect,
    private readonly spec: { questions: readonly Question[]; replay: Replay | null },
  ) {}

  get isHurried(): boolean {
    const allowed = this.program.mayPause ? PAUSING_PROGRAM_SECONDS : ANY_PROGRAM_SECONDS;
    return this.seconds > allowed || this.floods >= FLOODS.hurry;
  }

  get isClosed(): boolean {
    return (
      this.hasReachedLimit ||
      this.floods >= FLOODS.most ||
      this.neverStarts ||
      this.seconds > LAST_CALL_SECONDS
    );
  }

  /** Whether the program now waits to hear if we will play again. */
  get offersReplay(): boolean {
    const last = this.games.at(-1)?.turns.at(-1);
    const isAsking = last?.isOver === true && (last.next === 'again' || last.next === 'other');
    return isAsking && this.spec.replay !== null && this.conversation !== undefined;
  }

  /** Starts a game: by playing again if that is wanted and possible, else by a new launch. */
  async newGame(wantsReplay: boolean): Promise<Game<T>> {
    const isReplay = wantsReplay && this.replayWorks && this.offersReplay;
    if (!isReplay) await this.leave();
    const from = Date.now();
    const opening = [isReplay ? await this.send(this.spec.replay?.yes ?? '') : await this.launch()];
    const start = await this.answerQuestions(opening, isReplay);
    const replays = isReplay ? (this.games.at(-1)?.replays ?? 0) + 1 : 0;
    const number = this.games.length + 1;
    const game: Game<T> = { number, replays, drawnBetween: [from, Date.now()], opening, start, turns: [] };
    if (start === 'ready') this.dialect.endings.learn(openingText(game));
    else if (isReplay) this.replayWorks = false;
    this.games.push(game);
    return game;
  }

  /** Types the lines of one move, and gets past any prompt that is no part of the game. */
  async play(lines: readonly string[]): Promise<Step> {
    const step: Step = { typed: lines.join(' ⏎ '), text: '' };
    const add = ({ text, ending }: Step): void => {
      Object.assign(step, { text: step.text ? `${step.text}\n${text}` : text, ending });
    };
    for (const line of lines) if (!step.ending) add(await this.send(line));
    for (let latest = step.text, count = 0; !step.ending && count < MOST_ASIDES; count++) {
      const answer = this.dialect.endings.isKnownPrompt(latest) ? undefined : answerAside(latest);
      if (answer === undefined) break;
      const reply = await this.pressOn(answer);
      latest = reply.text;
      add(reply);
    }
    return step;
  }

  /**
   * Takes a first move for the answer to a question that we did not recognise, if nothing asked for
   * a guess and the game showed only after it.
   */
  absorbFalseStart(game: Game<T>, step: Step): boolean {
    const opening = openingText(game);
    const isUnasked = game.turns.length === 0 && !step.ending && !endsInGuessPrompt(opening);
    if (!isUnasked || this.dialect.showsGame(opening) || game.opening.length > MOST_QUESTIONS) return false;
    if (!this.dialect.showsGame(step.text) || !endsInGuessPrompt(step.text)) return false;
    game.opening.push(step);
    this.dialect.endings.learn(step.text);
    return true;
  }

  /** Whether the program keeps failing to get as far as a first guess. */
  private get neverStarts(): boolean {
    if (this.games[0]?.start === 'ready') return false;
    const launches = this.games.filter(({ replays }) => replays === 0);
    const isStuck = launches.length >= MOST_FALSE_STARTS || launches.some(({ start }) => start === 'asks');
    return isStuck && launches.every(({ start }) => start !== 'ready');
  }

  /** Says no to another game, if asked, and ends the launch. */
  async leave(): Promise<void> {
    const game = this.games.at(-1);
    if (game && this.offersReplay && this.spec.replay) {
      const answer = await this.play([this.spec.replay.no]);
      game.farewell = [answer];
      // On a pipe, some runtimes end only when their input does.
      const { endings } = this.dialect;
      const isSilent =
        !answer.ending &&
        !endings.isKnownPrompt(answer.text) &&
        !endings.asksAgain(answer.text) &&
        !this.dialect.showsGame(answer.text);
      if (isSilent && this.conversation)
        game.farewell.push(this.note(await this.conversation.closeInput('brief')));
    }
    await this.close();
  }

  async close(): Promise<void> {
    await this.conversation?.stop();
    this.conversation = undefined;
  }

  /** A program seeded from the clock repeats itself until the clock moves on. */
  async awaitNextSecond(): Promise<void> {
    await sleep(1010 - (Date.now() % 1000));
  }

  private get seconds(): number {
    return (Date.now() - this.startedAt) / 1000;
  }

  private async answerQuestions(opening: Step[], isReplay: boolean): Promise<Game['start']> {
    const { questions } = this.spec;
    for (let answered = 0; answered < MOST_QUESTIONS; answered++) {
      const { text, ending } = opening.at(-1) as Step;
      const isWonUnplayed =
        /\bagain\b/i.test(text.slice(-100)) && this.dialect.endings.read({ text }).saysWon;
      if (
        ending ||
        isWonUnplayed ||
        (isReplay && this.dialect.endings.asksAgain(text) && this.repeatsReplayPrompt(text))
      )
        return 'over';
      const answer = answerOpening(text, { questions, answered, showsGame: this.dialect.showsGame(text) });
      if (answer === undefined) return 'ready';
      if (answer === UNANSWERABLE) break;
      this.dialect.endings.learnQuestion(text);
      opening.push(await this.pressOn(answer));
    }
    return 'asks';
  }

  private repeatsReplayPrompt(text: string): boolean {
    const prompt = text.trim().split('\n').at(-1) ?? '';
    return this.games.at(-1)?.turns.at(-1)?.text.includes(prompt) === true;
  }

  /** A program that waits for "any key" may skip an empty line. */
  private async pressOn(answer: string): Promise<Step> {
    const step = await this.send(answer);
    return answer === '' && step.text.trim() === '' && !step.ending ? this.send('x') : step;
  }

  private async launch(): Promise<Step> {
    this.conversation = await this.program.start();
    return this.note(this.conversation.opening);
  }

  private async send(typed: string): Promise<Step> {
    if (!this.conversation) throw new Error('No program is running.');
    return this.note(await this.conversation.type(typed), typed);
  }

  private note({ text, ending }: Reply, typed?: string): Step {
    if (ending?.kind === 'limit' && ending.limit === 'output') this.floods++;
    else if (ending?.kind === 'limit') this.hasReachedLimit = true;
    return { typed, text: cleanText(text), ending };
  }
}
