import { sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Limits } from '@gamemark/assignments';
import { type Child, startChild } from '../launch/child.ts';
import type { Placement } from '../launch/launch-types.ts';
import type { Scratch } from '../launch/scratch.ts';
import type { Channel } from './channel.ts';
import type { Conversation, Ending, LimitName, Patience, Reply } from './conversation.ts';
import { type CrashReader, type Exit, exitEnding, failureToStart, limitEnding } from './ending.ts';
import type { LineCounter } from './line-counter.ts';
import { nap } from './nap.ts';
import type { Waiting } from './waiting.ts';
import { SAMPLE_MS, Watchdog, type WatchdogOptions } from './watchdog.ts';

export interface SessionOptions extends WatchdogOptions {
  placement: Placement;
  channel: Channel;
  scratch: Scratch;
  waiting(pid: number): Waiting;
  readCrash?: CrashReader;
  /** Output allowed beyond the limit, for a program that prints its own files. */
  spareOutput: number;
  isTerminal?: boolean;
  /** Whether a single character is to be typed without Enter just now. */
  omitsEnter?(pid: number): boolean;
  /** Whether each key of a line is to be typed only once the one before it has been read. */
  typesKeyByKey?: boolean;
  mayPause?: boolean;
  lineCounter?: LineCounter;
}

/** How much of a reply is kept when it passes the output limit. */
const KEPT_OUTPUT = 4000;
const LONG_REPLY = 16 * 1024;
/** A whole launch may print this many full replies. */
const LAUNCH_OUTPUT_FACTOR = 32;
/** What `brief` patience gives a program to say goodbye. */
const FAREWELL = { seconds: 0.5, pausingSeconds: 3.5, length: 64 * 1024 };

/** The words of a launcher or runtime that never reached the program: our failure, not the student's. */
const LAUNCH_FAILURE =
  /^(?:(?:bwrap|prlimit|setpriv|cp|launch|script): |Error occurred during initialization of VM|\S+: error while loading shared)/;

export async function startSession(options: SessionOptions): Promise<Session> {
  const { placement, channel } = options;
  let session: Session;
  try {
    session = new Session(
      await startChild(placement, channel.stdio, (child) => channel.attach(child)),
      options,
    );
  } catch (error) {
    channel.close();
    options.lineCounter?.remove();
    await placement.release();
    throw error;
  }
  session.opening = await session.listen();
  const { text, ending } = session.opening;
  if (ending?.kind === 'exit' && ending.code !== 0 && LAUNCH_FAILURE.test(text))
    throw failureToStart(session.opening);
  return session;
}

/** One launch of a program, from its first output to the last of its processes. */
export class Session implements Conversation {
  opening: Reply = { text: '' };
  readonly #child: Child;
  readonly #options: SessionOptions;
  readonly #waiting: Waiting;
  readonly #watchdog: Watchdog;
  readonly #exited: Promise<void>;
  readonly #stopWatching: () => void;
  #exit?: Exit;
  #breach?: LimitName;
  #ending?: Ending;
  #stopped?: Promise<void>;
  #printed = 0;
  #wasSilent = false;

  constructor(child: Child, options: SessionOptions) {
    this.#child = child;
    this.#options = options;
    this.#waiting = options.waiting(child.pid);
    this.#watchdog = new Watchdog(child.pid, options.placement, options);
    this.#exited = new Promise((resolve) =>
      child.process.once('exit', (code, signal) => {
        this.#exit = { code, signal };
        child.kill();
        resolve();
      }),
    );
    const timer = setInterval(() => this.#watchdog.isSampleDue && this.#watch(), SAMPLE_MS).unref();
    const forget = options.scratch.atEnd(() => this.stop());
    this.#stopWatching = () => {
      clearInterval(timer);
      forget();
    };
  }

  async type(line: string): Promise<Reply> {
    if (this.#stopped) return { text: '', ending: this.#ending };
    if (this.#options.typesKeyByKey) return this.#typeKeys(line);
    const isKey = line.length === 1 && this.#options.omitsEnter?.(this.#child.pid);
    this.#waiting.beforeTyping?.();
    this.#options.lineCounter?.count();
    this.#options.channel.write(isKey ? line : `${line}\n`);
    const reply = await this.listen();
    // Line editors echo for themselves, whatever the terminal's setting.
    const [first = ''] = reply.text.split('\n', 1);
    const isEcho = this.#options.isTerminal && stripVTControlCharacters(first) === line;
    return isEcho ? { ...reply, text: reply.text.slice(first.length + 1) } : reply;
  }

  /** All up to the line break that Enter prints is the line editor's echo, some of which may come late. */
  async #typeKeys(line: string): Promise<Reply> {
    const press = (key: string): Promise<Reply> => {
      this.#waiting.beforeTyping?.();
      this.#options.channel.write(key);
      return this.listen();
    };
    for (const key of line) {
      const echo = await press(key);
      if (echo.ending) return echo;
    }
    this.#options.lineCounter?.count();
    const reply = await press('\r');
    return { ...reply, text: reply.text.replace(/^[^\n]*\n/, '') };
  }

  async closeInput(patience: Patience): Promise<Reply> {
    if (this.#stopped) return { text: '', ending: this.#ending };
    const seconds = this.#options.mayPause ? FAREWELL.pausingSeconds : FAREWELL.seconds;
    this.#options.channel.closeInput();
    this.#watchdog.startReply(false);
    if (patience === 'full') return this.#finish(await this.#collect(readToEnd));
    const text = await this.#collect((read) => {
      const { idleSeconds, replyCpuSeconds } = this.#watchdog;
      return (
        read().length > FAREWELL.length || idleSeconds > seconds || replyCpuSeconds > 2 * FAREWELL.seconds
      );
    });
    if (this.#exit && !this.#breach) return this.#finish(text);
    await this.stop();
    return { text: this.#tidy(text.slice(0, KEPT_OUTPUT)) };
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#tearDown();
    return this.#stopped;
  }

  /** For a host: what it runs next has the limits of a new launch. */
  renewLimits(limits: Limits, cpuSecondsPerReply: number): void {
    this.#printed = 0;
    this.#watchdog.renew(limits, cpuSecondsPerReply);
  }

  async listen(): Promise<Reply> {
    const startedAt = performance.now();
    let isSure = false;
    this.#watchdog.startReply(this.#wasSilent);
    const text = await this.#collect((read, quietMs) => {
      const patience = this.#waiting.patience(read);
      // The last of the output may have come since the previous look.
      read();
      isSure = patience === 0;
      return quietMs() >= patience;
    });
    // Whether a limit is noticed must not hang on the moment of the last sample.
    if (performance.now() - startedAt > SAMPLE_MS / 5) this.#watch();
    this.#watchdog.endReply();
    if (this.#exit || this.#breach || this.#stopped) return this.#finish(text);
    this.#wasSilent = text === '' && !isSure;
    this.#waiting.heard?.(text);
    return { text: this.#tidy(text) };
  }

  /** Gathers output until `isWhole`, the program's end or a limit. */
  async #collect(isWhole: (read: () => string, quietMs: () => number) => boolean): Promise<string> {
    const { channel, limits, spareOutput } = this.#options;
    const perReply = limits.outputKilobytes * 1024 + spareOutput;
    const allowed = Math.min(perReply, perReply * LAUNCH_OUTPUT_FACTOR - this.#printed);
    let text = '';
    let heardAt = performance.now();
    const quietMs = (): number => performance.now() - heardAt;
    const read = (): string => {
      const more = channel.read(allowed - text.length);
      if (more !== '') heardAt = performance.now();
      text += more;
      if (text.length > allowed) this.#breach ??= 'output';
      return text;
    };
    do {
      // Each look at a long reply is dear, and a flood comes a few characters at a time.
      if (text.length > LONG_REPLY) await nap(2);
      await channel.rest(quietMs());
    } while (!this.#exit && !this.#breach && !this.#stopped && !isWhole(read, quietMs));
    if (this.#exit) await channel.flushed();
    if (this.#exit || this.#breach) read();
    this.#printed += text.length;
    return text;
  }

  async #finish(output: string): Promise<Reply> {
    const { readCrash } = this.#options;
    const { limits } = this.#watchdog;
    const text = this.#tidy(
      this.#breach && output.length > KEPT_OUTPUT ? `${output.slice(0, KEPT_OUTPUT)}…` : output,
    );
    if (this.#breach) this.#ending = limitEnding(this.#breach, limits);
    else if (this.#exit && !this.#stopped) this.#ending = exitEnding(this.#exit, text, limits, readCrash);
    await this.stop();
    return { text, ending: this.#ending };
  }

  #tidy(text: string): string {
    const { home } = this.#options.placement;
    const plain = text.includes('\r') ? text.replace(/\r{1,2}\n/g, '\n') : text;
    return plain.includes(home)
      ? plain.replaceAll(`file://${home}${sep}`, '').replaceAll(home + sep, '')
      : plain;
  }

  #watch(): void {
    if (this.#exit || this.#breach || this.#stopped) return;
    this.#breach = this.#watchdog.sample();
    if (this.#breach) this.#child.kill();
  }

  async #tearDown(): Promise<void> {
    this.#stopWatching();
    if (!this.#exit) this.#child.kill();
    this.#waiting.close?.();
    this.#options.channel.close();
    await this.#exited;
    this.#options.lineCounter?.remove();
    await this.#options.placement.release();
  }
}

function readToEnd(read: () => string): boolean {
  read();
  return false;
}
