import { sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { LaunchedProcess, Streams } from '../launch/launcher.ts';
import type { Scratch } from '../launch/scratch.ts';
import type { Conversation, Ending, LimitName, Patience, Reply } from '../program/conversation.ts';
import { type CrashReader, type Exit, exitEnding, failureToStart, limitEnding } from '../program/ending.ts';
import type { Limits } from '../program/limits.ts';
import type { Channel } from './channel.ts';
import type { LineCounter } from './line-counter.ts';
import { nap } from './short-sleep.ts';
import type { Waiting } from './waiting.ts';
import { SAMPLE_MS, Watchdog, type WatchdogOptions } from './watchdog.ts';

export interface ProcessOptions extends WatchdogOptions {
  launch(streams: Streams): Promise<LaunchedProcess>;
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

/** What a launcher or runtime prints when it fails before the student's code begins, which is our failure. */
const LAUNCH_FAILURE =
  /^(?:(?:bwrap|prlimit|setpriv|cp|launch|script): |Error occurred during initialization of VM|\S+: error while loading shared)/;

export async function startConversation(options: ProcessOptions): Promise<ProcessConversation> {
  const launched = await options.launch(options.channel).catch((error: unknown) => {
    options.channel.close();
    options.lineCounter?.remove();
    throw error;
  });
  const conversation = new ProcessConversation(launched, options);
  conversation.opening = await conversation.listen();
  const { text, ending } = conversation.opening;
  if (ending?.kind === 'exit' && ending.code !== 0 && LAUNCH_FAILURE.test(text))
    throw failureToStart(conversation.opening);
  return conversation;
}

/** One launch of a program, from its first output to the last of its processes. */
export class ProcessConversation implements Conversation {
  opening: Reply = { text: '' };
  private readonly waiting: Waiting;
  private readonly watchdog: Watchdog;
  private readonly stopWatching: () => void;
  private exit?: Exit;
  private breach?: LimitName;
  private ending?: Ending;
  private stopped?: Promise<void>;
  private printed = 0;
  private wasSilent = false;

  constructor(
    private readonly launched: LaunchedProcess,
    private readonly options: ProcessOptions,
  ) {
    this.waiting = options.waiting(launched.pid);
    this.watchdog = new Watchdog(launched, options);
    void launched.exited.then((exit) => {
      this.exit = exit;
    });
    const timer = setInterval(() => this.watchdog.isSampleDue && this.watch(), SAMPLE_MS).unref();
    const forget = options.scratch.atEnd(() => this.stop());
    this.stopWatching = () => {
      clearInterval(timer);
      forget();
    };
  }

  async type(line: string): Promise<Reply> {
    if (this.stopped) return { text: '', ending: this.ending };
    if (this.options.typesKeyByKey) return this.typeKeys(line);
    const isKey = line.length === 1 && this.options.omitsEnter?.(this.launched.pid);
    this.waiting.beforeTyping?.();
    this.options.lineCounter?.count();
    this.options.channel.write(isKey ? line : `${line}\n`);
    const reply = await this.listen();
    // Line editors echo for themselves, whatever the terminal's setting.
    const [first = ''] = reply.text.split('\n', 1);
    const isEcho = this.options.isTerminal && stripVTControlCharacters(first) === line;
    return isEcho ? { ...reply, text: reply.text.slice(first.length + 1) } : reply;
  }

  /** All up to the line break that Enter prints is the line editor's echo, some of which may come late. */
  private async typeKeys(line: string): Promise<Reply> {
    const press = (key: string): Promise<Reply> => {
      this.waiting.beforeTyping?.();
      this.options.channel.write(key);
      return this.listen();
    };
    for (const key of line) {
      const echo = await press(key);
      if (echo.ending) return echo;
    }
    this.options.lineCounter?.count();
    const reply = await press('\r');
    return { ...reply, text: reply.text.replace(/^[^\n]*\n/, '') };
  }

  async closeInput(patience: Patience): Promise<Reply> {
    if (this.stopped) return { text: '', ending: this.ending };
    const seconds = this.options.mayPause ? FAREWELL.pausingSeconds : FAREWELL.seconds;
    this.options.channel.closeInput();
    this.watchdog.startReply(false);
    if (patience === 'full') return this.finish(await this.collect(readToEnd));
    const text = await this.collect((read) => {
      const { idleSeconds, replyCpuSeconds } = this.watchdog;
      return (
        read().length > FAREWELL.length || idleSeconds > seconds || replyCpuSeconds > 2 * FAREWELL.seconds
      );
    });
    if (this.exit && !this.breach) return this.finish(text);
    await this.stop();
    return { text: this.tidy(text.slice(0, KEPT_OUTPUT)) };
  }

  stop(): Promise<void> {
    this.stopped ??= this.tearDown();
    return this.stopped;
  }

  /** For a host: what it runs next has the limits of a new launch. */
  renewLimits(limits: Limits, cpuSecondsPerReply: number): void {
    this.printed = 0;
    this.watchdog.renew(limits, cpuSecondsPerReply);
  }

  async listen(): Promise<Reply> {
    const startedAt = performance.now();
    let isSure = false;
    this.watchdog.startReply(this.wasSilent);
    const text = await this.collect((read, quietMs) => {
      const patience = this.waiting.patience(read);
      // The last of the output may have come since the previous look.
      read();
      isSure = patience === 0;
      return quietMs() >= patience;
    });
    // A slow reply is measured at its end too, so that passing a limit is noticed wherever the last sample fell.
    if (performance.now() - startedAt > SAMPLE_MS / 5) this.watch();
    this.watchdog.endReply();
    if (this.exit || this.breach || this.stopped) return this.finish(text);
    this.wasSilent = text === '' && !isSure;
    this.waiting.heard?.(text);
    return { text: this.tidy(text) };
  }

  /** Gathers output until `isWhole`, the program's end or a limit. */
  private async collect(isWhole: (read: () => string, quietMs: () => number) => boolean): Promise<string> {
    const { channel, limits, spareOutput } = this.options;
    const perReply = limits.outputKilobytes * 1024 + spareOutput;
    const allowed = Math.min(perReply, perReply * LAUNCH_OUTPUT_FACTOR - this.printed);
    let text = '';
    let heardAt = performance.now();
    const quietMs = (): number => performance.now() - heardAt;
    const read = (): string => {
      const more = channel.read(allowed - text.length);
      if (more !== '') heardAt = performance.now();
      text += more;
      if (text.length > allowed) this.breach ??= 'output';
      return text;
    };
    do {
      // Checking a long reply is slow, so output is given time to pile up between checks.
      if (text.length > LONG_REPLY) await nap(2);
      await channel.rest(quietMs());
    } while (!this.exit && !this.breach && !this.stopped && !isWhole(read, quietMs));
    if (this.exit) await channel.flushed();
    if (this.exit || this.breach) read();
    this.printed += text.length;
    return text;
  }

  private async finish(output: string): Promise<Reply> {
    const { readCrash } = this.options;
    const { limits } = this.watchdog;
    const text = this.tidy(
      this.breach && output.length > KEPT_OUTPUT ? `${output.slice(0, KEPT_OUTPUT)}…` : output,
    );
    if (this.breach) this.ending = limitEnding(this.breach, limits);
    else if (this.exit && !this.stopped) this.ending = exitEnding(this.exit, text, limits, readCrash);
    await this.stop();
    return { text, ending: this.ending };
  }

  private tidy(text: string): string {
    const { home } = this.launched;
    const plain = text.includes('\r') ? text.replace(/\r{1,2}\n/g, '\n') : text;
    return plain.includes(home)
      ? plain.replaceAll(`file://${home}${sep}`, '').replaceAll(home + sep, '')
      : plain;
  }

  private watch(): void {
    if (this.exit || this.breach || this.stopped) return;
    this.breach = this.watchdog.sample();
    if (this.breach) this.launched.kill();
  }

  private async tearDown(): Promise<void> {
    this.stopWatching();
    if (!this.exit) this.launched.kill();
    this.waiting.close?.();
    this.options.channel.close();
    await this.launched.exited;
    this.options.lineCounter?.remove();
    await this.launched.release();
  }
}

function readToEnd(read: () => string): boolean {
  read();
  return false;
}
