import { setTimeout as sleep } from 'node:timers/promises';
import type { Question, Replay } from '@gamemark/engine';
import type { Conversation, Program, Reply } from '@gamemark/runner/program';
import type { Step } from '../reading/step.ts';
import { cleanText, maskAddresses } from '../reading/text.ts';
import { type GameRecord, type OutputParser, openingText, type Turn } from './game-record.ts';
import { PlayBudget } from './play-budget.ts';
import { Questions } from './questions.ts';

const MOST_FALSE_STARTS = 16;
const MOST_FAILED_REPLAYS = 10;

/** Takes a program from one game to the next: launches it, answers its questions, and records each game. */
export class GameDriver<T extends Turn> {
  readonly games: GameRecord<T>[] = [];
  readonly budget: PlayBudget;
  readonly questions: Questions;
  /** How many launches were made, not counting repeats of an earlier one. */
  launches = 0;
  private conversation?: Conversation;
  /** The launches in which playing again has started no game, since it last did start one. */
  private readonly failedReplays = new Set<number>();
  private drawn = 0;
  /** What has been typed in the current launch. */
  private typed: string[] = [];
  private lastText = '';

  constructor(
    private readonly program: Program,
    private readonly parser: OutputParser,
    private readonly spec: { questions: readonly Question[]; replay: Replay | null },
    /** For a question that asks a player for the secret word. */
    private readonly wordsToType: readonly string[] = [],
  ) {
    this.budget = new PlayBudget(program);
    this.questions = new Questions(parser, spec.questions, (line) => this.send(line));
  }

  get isHurried(): boolean {
    return this.budget.isHurried;
  }

  get isClosed(): boolean {
    return this.budget.isSpent || this.neverStarts;
  }

  /** Whether the latest game ended at a limit, and not for the first time. More games like it would be slow and no use. */
  get keepsReachingLimits(): boolean {
    return this.games.at(-1)?.turns.at(-1)?.ending?.kind === 'limit' && this.budget.limitsReached > 1;
  }

  get canRepeat(): boolean {
    return this.program.isRepeatable;
  }

  /** Whether the secret could come from a real clock, which gives games in the same second the same secret. */
  get hasRealClock(): boolean {
    return this.program.mayReadClock && !this.program.isRepeatable;
  }

  get linesInLaunch(): number {
    return this.typed.length;
  }

  /** Whether the program now waits to hear if we will play again. */
  get offersReplay(): boolean {
    const last = this.games.at(-1)?.turns.at(-1);
    if (!last?.isOver || !this.spec.replay || !this.conversation) return false;
    return this.spec.replay.automatic
      ? last.next !== 'nothing'
      : last.next === 'again' || last.next === 'other';
  }

  /** Starts a game: by playing again if that is wanted and possible, else by a new launch. */
  async newGame(wantsReplay: boolean): Promise<GameRecord<T>> {
    const last = this.games.at(-1);
    const number = ++this.drawn;
    if (last && wantsReplay && this.failedReplays.size < MOST_FAILED_REPLAYS && this.offersReplay)
      return this.begin({ number, launch: last.launch, replays: last.replays + 1 });
    await this.leave();
    return this.begin({ number, launch: (this.program.firstLaunch ?? 1) + this.launches++, replays: 0 });
  }

  /** Starts a game over with the same secret. Unless it was its launch's first, it must be the latest game. */
  async repeatGame({ number, launch, replays, linesBefore }: GameRecord<T>): Promise<GameRecord<T>> {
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
    const isFirstMove = this.games.length === 1 && this.games[0]?.turns.length === 0;
    for (const reply of await this.questions.answerAfterMove(step, isFirstMove)) add(reply);
    this.budget.countMove(step);
    return step;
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
    if (game && this.offersReplay && this.spec.replay && !this.spec.replay.automatic) {
      const answer = await this.play([this.spec.replay.no]);
      game.farewell = [answer];
      // On a pipe, some runtimes end only when their input does.
      const { endings } = this.parser;
      const isSilent =
        !answer.ending &&
        !endings.isKnownPrompt(answer.text) &&
        !endings.asksAgain(answer.text) &&
        !this.parser.showsGame(answer.text);
      if (isSilent && this.conversation)
        game.farewell.push(this.note(await this.conversation.closeInput('brief')));
    }
    await this.close();
  }

  /** Ends the launch, and takes its latest game off the record. */
  async discardGame(): Promise<void> {
    this.games.pop();
    await this.close();
  }

  /** Forgets the games so far, which only served to learn how to read the program. */
  startOver(): void {
    this.games.length = this.drawn = this.launches = 0;
    this.failedReplays.clear();
    this.parser.endings.hasMisread = false;
  }

  async close(): Promise<void> {
    await this.conversation?.stop();
    this.conversation = undefined;
  }

  /** A program seeded from a real clock repeats itself until that clock moves on. */
  async awaitNextSecond(): Promise<void> {
    if (this.hasRealClock) await sleep(1010 - (Date.now() % 1000));
  }

  private async begin(
    place: Pick<GameRecord, 'number' | 'launch' | 'replays' | 'isRepeated'>,
  ): Promise<GameRecord<T>> {
    const isReplay = place.replays > 0;
    const previous = isReplay ? this.lastText : undefined;
    const from = Date.now();
    const linesBefore = isReplay ? this.typed.length : 0;
    const opening = [isReplay ? await this.playAgain() : await this.launch(place.launch)];
    const word = this.wordsToType[(place.launch + place.replays) % this.wordsToType.length];
    const start = await this.questions.answerBeforeGame(opening, previous, word);
    if (start === 'spoiled') {
      await this.close();
      return this.begin(place);
    }
    const typedWord = opening.some(({ typed }) => typed === word) ? word : undefined;
    const game: GameRecord<T> = {
      ...place,
      linesBefore,
      drawnBetween: [from, Date.now()],
      opening,
      start,
      typedWord,
      turns: [],
    };
    if (start === 'ready') this.parser.endings.learnOpening(openingText(game), 'guess');
    // One draw that crashes does not show that playing again never works.
    if (isReplay && start === 'ready') this.failedReplays.clear();
    else if (isReplay) this.failedReplays.add(place.launch);
    this.games.push(game);
    return game;
  }

  private async playAgain(): Promise<Step> {
    const { yes = '', automatic } = this.spec.replay ?? {};
    return automatic ? { text: this.parser.endings.afterEnding(this.lastText) ?? '' } : this.send(yes);
  }

  private async launch(number: number): Promise<Step> {
    this.typed = [];
    this.conversation = await this.program.start(number, this.budget.limitsReached > 0 ? 'brief' : 'full');
    return this.note(this.conversation.opening);
  }

  private async send(typed: string): Promise<Step> {
    if (!this.conversation) throw new Error('No program is running.');
    this.typed.push(typed);
    return this.note(await this.conversation.type(typed), typed);
  }

  private note({ text, ending }: Reply, typed?: string): Step {
    this.budget.count({ text, ending });
    this.lastText = maskAddresses(cleanText(text));
    return { typed, text: this.lastText, ending };
  }
}
