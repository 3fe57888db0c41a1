import { setTimeout as sleep } from 'node:timers/promises';
import type { Question, Replay } from '@gamemark/engine';
import type { Conversation, Program, Reply } from '../converse/conversation.ts';
import { answerAside, answerOpening, endsInGuessPrompt, UNANSWERABLE } from '../dialect/questions.ts';
import type { Step } from '../dialect/step.ts';
import { cleanText, maskAddresses } from '../dialect/text.ts';
import { Allowance } from './allowance.ts';
import { type Dialect, type Game, openingText, type Turn } from './game.ts';

const MOST_QUESTIONS = 12;
const MOST_ASIDES = 3;
const MOST_FALSE_STARTS = 16;
const MOST_FAILED_REPLAYS = 6;

/** Seats a program for one game after another, and keeps the record. */
export class Table<T extends Turn> {
  readonly games: Game<T>[] = [];
  readonly allowance: Allowance;
  /** Not counting those that were made again. */
  launches = 0;
  private conversation?: Conversation;
  /** How many times in a row playing again has started no game. */
  private failedReplays = 0;
  private drawn = 0;
  /** What has been typed in the current launch. */
  private typed: string[] = [];

  constructor(
    private readonly program: Program,
    private readonly dialect: Dialect,
    private readonly spec: { questions: readonly Question[]; replay: Replay | null },
  ) {
    this.allowance = new Allowance(program);
  }

  get isHurried(): boolean {
    return this.allowance.isHurried;
  }

  get isClosed(): boolean {
    return this.allowance.isSpent || this.neverStarts;
  }

  get canRepeat(): boolean {
    return this.program.isRepeatable;
  }

  /** Whether the secret could come from a clock that stands still between quick games. */
  get hasRealClock(): boolean {
    return this.program.mayReadClock && !this.program.isRepeatable;
  }

  get linesInLaunch(): number {
    return this.typed.length;
  }

  /** Whether the program now waits to hear if we will play again. */
  get offersReplay(): boolean {
    const last = this.games.at(-1)?.turns.at(-1);
    const isAsking = last?.isOver === true && (last.next === 'again' || last.next === 'other');
    return isAsking && this.spec.replay !== null && this.conversation !== undefined;
  }

  /** Starts a game: by playing again if that is wanted and possible, else by a new launch. */
  async newGame(wantsReplay: boolean): Promise<Game<T>> {
    const last = this.games.at(-1);
    const number = ++this.drawn;
    if (last && wantsReplay && this.failedReplays < MOST_FAILED_REPLAYS && this.offersReplay)
      return this.begin({ number, launch: last.launch, replays: last.replays + 1 });
    await this.leave();
    return this.begin({ number, launch: (this.program.firstLaunch ?? 1) + this.launches++, replays: 0 });
  }

  /** Starts a game over with the same secret. Unless it was its launch's first, it must be the latest game. */
  async repeatGame({ number, launch, replays, linesBefore }: Game<T>): Promise<Game<T>> {
    const earlier = this.typed.slice(0, linesBefore);
    await this.leave();
    if (replays > 0) await this.launch(launch);
    for (const line of earlier) await this.send(line);
    return this.begin({ number, launch, replays, isRepeated: true });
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
    this.allowance.countMove(step);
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

  /** A program seeded from a real clock repeats itself until that clock moves on. */
  async awaitNextSecond(): Promise<void> {
    if (this.hasRealClock) await sleep(1010 - (Date.now() % 1000));
  }

  private async begin(place: Pick<Game, 'number' | 'launch' | 'replays' | 'isRepeated'>): Promise<Game<T>> {
    const isReplay = place.replays > 0;
    const from = Date.now();
    const linesBefore = isReplay ? this.typed.length : 0;
    const opening = [
      isReplay ? await this.send(this.spec.replay?.yes ?? '') : await this.launch(place.launch),
    ];
    const start = await this.answerQuestions(opening, isReplay);
    const game: Game<T> = {
      ...place,
      linesBefore,
      drawnBetween: [from, Date.now()],
      opening,
      start,
      turns: [],
    };
    if (start === 'ready') this.dialect.endings.learn(openingText(game));
    // One draw that crashes does not show that playing again never works.
    if (isReplay) this.failedReplays = start === 'ready' ? 0 : this.failedReplays + 1;
    this.games.push(game);
    return game;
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

  private async launch(number: number): Promise<Step> {
    this.typed = [];
    this.conversation = await this.program.start(number, this.allowance.limitsReached > 0 ? 'brief' : 'full');
    return this.note(this.conversation.opening);
  }

  private async send(typed: string): Promise<Step> {
    if (!this.conversation) throw new Error('No program is running.');
    this.typed.push(typed);
    return this.note(await this.conversation.type(typed), typed);
  }

  private note({ text, ending }: Reply, typed?: string): Step {
    this.allowance.count({ text, ending });
    return { typed, text: maskAddresses(cleanText(text)), ending };
  }
}
