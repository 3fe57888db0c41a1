import { execa } from 'execa';
import { IS_LINUX } from '../launch/platform.ts';
import { readProc } from '../launch/proc.ts';
import type { FifoChannel } from './fifo-channel.ts';
import type { Prompts } from './prompts.ts';
import { type InputSource, KNOWS_SYSTEM_CALLS, type ThreadState } from './thread-state.ts';
import { type Thread, Threads } from './threads.ts';
import type { Waiting } from './waiting.ts';

export interface KernelWaitingOptions extends Omit<InputSource, 'pipe'> {
  /** Whether other threads or processes could be at work while one reads. */
  isConcurrent: boolean;
  /** Decides by the text of a reply, where the threads' states leave it in doubt. */
  prompts: Prompts;
}

/** A terminal hands output on through a kernel worker, which we cannot watch. */
const TERMINAL_LAG_MS = 1000;
/** Most replies come within this time, so until then only the reading thread's system call is checked. */
const USUAL_REPLY_MS = 3;
/** Nearly every program prints before it reads, so one that has not is looked at only this often. */
const SILENT_START_MS = 100;
const SWEEP_PAUSE = { shareOfAge: 1 / 16, mostMs: 20 };

/**
 * Tells that a program waits for input by what its threads are blocked in. A thread may be `reading` our input,
 * `watching` it in an event loop with nothing else to do, or `polling` it with a timer that may print more.
 */
export class KernelWaiting implements Waiting {
  private readonly threads: Threads;
  /** The thread that waited for our last line, as it was when we typed. */
  private readerWhenTyped?: Thread;
  private reader?: Thread;
  /** False if the last reply was ended by a quiet spell, with the input only being polled. */
  private hasSeenReader = true;
  private replyStartedAt = performance.now();
  private sweptAt = 0;

  constructor(
    pid: number,
    private readonly channel: FifoChannel,
    private readonly options: KernelWaitingOptions,
  ) {
    this.threads = new Threads(pid, { ...options, pipe: channel.input });
  }

  /** Milliseconds of silence after which the `output` so far is a whole reply: 0 is now, and Infinity not yet. */
  patience(output: () => string): number {
    if (this.channel.isSending) return Infinity;
    const { prompts, isConcurrent, isTerminal, longestPauseMs } = this.options;
    // Without threads of its own, or a terminal that delays output, a program that reads has printed everything.
    const isAlone = !isConcurrent && !isTerminal;
    if (this.readerWhenTyped) {
      // Output proves that the line woke the reader, and then one look at its system call is enough.
      const hasWoken = output() !== '';
      if (hasWoken && !isConcurrent && this.threads.readsAgain(this.readerWhenTyped.folder)) {
        // A terminal may still hold some of the output, unless that ends with a prompt that we have seen before.
        if (!isTerminal || prompts.patience(output()) === 0) return 0;
      }
      const isYoung = performance.now() - this.replyStartedAt < USUAL_REPLY_MS;
      if (!isConcurrent && this.readerWhenTyped.state === 'reading' && isYoung) return Infinity;
      const now = this.threads.look(this.readerWhenTyped.folder);
      // If its count of context switches is unchanged it has not run yet, and still shows the read before our line.
      if ((!hasWoken && now?.switches === this.readerWhenTyped.switches) || now?.state === 'running')
        return Infinity;
      if (now?.state === 'reading' && isAlone) return 0;
    }
    const threads = this.isSweepDue(output() === '' && !this.reader) ? this.threads.atRest(isAlone) : [];
    const inState = (state: ThreadState): Thread[] => threads.filter((thread) => thread.state === state);
    const [reader] = [...inState('reading'), ...inState('watching')];
    if (!reader && inState('polling').length === 0) return Infinity;
    this.reader = reader;
    this.hasSeenReader = reader !== undefined;
    // A running timer is waited for, as more output may follow, unless this program always has one running.
    if (!reader) return prompts.hasStandingTimer ? prompts.patience(output()) : longestPauseMs;
    if (inState('sleeping').length > 0) return prompts.patience(output());
    return isTerminal ? Math.min(prompts.patience(output()), TERMINAL_LAG_MS) : 0;
  }

  heard(reply: string): void {
    const { prompts, isConcurrent, isTerminal } = this.options;
    // A timer that outlasted the longest pause never ends, so later replies do not wait for it.
    if (!this.hasSeenReader) prompts.hasStandingTimer = true;
    if (isTerminal || isConcurrent || !this.hasSeenReader) prompts.learn(reply);
  }

  beforeTyping(): void {
    this.readerWhenTyped = this.reader && {
      ...this.reader,
      switches: this.threads.switchesOf(this.reader.folder),
    };
    this.replyStartedAt = performance.now();
    this.sweptAt = 0;
  }

  close(): void {
    this.threads.close();
  }

  /** Looking at every thread is slow, so the pause between two such looks grows with the age of the reply. */
  private isSweepDue(isStarting: boolean): boolean {
    const now = performance.now();
    const [age, pause] = [now - this.replyStartedAt, now - this.sweptAt];
    const usualPause = Math.min(age * SWEEP_PAUSE.shareOfAge, SWEEP_PAUSE.mostMs);
    const isDue = isStarting ? Math.min(age, pause) >= SILENT_START_MS : pause >= usualPause;
    if (isDue) this.sweptAt = now;
    return isDue;
  }
}

/** Whether this kernel shows us a child's system calls: gVisor and strict ptrace settings do not. */
export async function kernelShowsWaiting(user?: number): Promise<boolean> {
  if (!IS_LINUX || !KNOWS_SYSTEM_CALLS) return false;
  const child = execa('/bin/sh', {
    cwd: '/',
    uid: user,
    gid: user,
    extendEnv: false,
    env: {},
    reject: false,
  });
  const isShown = readProc(`/proc/${child.pid}/syscall`) !== '';
  child.stdin?.end();
  await child;
  return isShown;
}
