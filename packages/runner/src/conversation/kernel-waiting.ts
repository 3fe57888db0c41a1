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

/** Asks Linux what the program's threads are blocked in. */
export class KernelWaiting implements Waiting {
  private readonly threads: Threads;
  /** The thread that waited for our last line, as it was when we typed. */
  private typedAt?: Thread;
  private reader?: Thread;
  private isSure = true;
  private startedAt = performance.now();
  private sweptAt = 0;

  constructor(
    pid: number,
    private readonly channel: FifoChannel,
    private readonly options: KernelWaitingOptions,
  ) {
    this.threads = new Threads(pid, { ...options, pipe: channel.input });
  }

  patience(read: () => string): number {
    if (this.channel.isSending) return Infinity;
    const { prompts, isConcurrent, isTerminal, longestPauseMs } = this.options;
    // A runtime's compiler and collector threads print nothing, so a lone reader need not wait for them.
    const isAlone = !isConcurrent && !isTerminal;
    if (this.typedAt) {
      // Output proves that the line woke the reader, and then one look at its system call is enough.
      const hasWoken = read() !== '';
      if (hasWoken && !isConcurrent && this.threads.readsAgain(this.typedAt.folder)) {
        // A terminal may still hold some of the output, unless it ends as whole replies have.
        if (!isTerminal || prompts.patience(read()) === 0) return 0;
      }
      const isYoung = performance.now() - this.startedAt < USUAL_REPLY_MS;
      if (!isConcurrent && this.typedAt.state === 'reading' && isYoung) return Infinity;
      const now = this.threads.look(this.typedAt.folder);
      // Just after we type, the kernel can still show the read that came before.
      if ((!hasWoken && now?.switches === this.typedAt.switches) || now?.state === 'running') return Infinity;
      if (now?.state === 'reading' && isAlone) return 0;
    }
    const threads = this.isSweepDue(read() === '' && !this.reader) ? this.threads.atRest(isAlone) : [];
    const inState = (state: ThreadState): Thread[] => threads.filter((thread) => thread.state === state);
    const [reader] = [...inState('reading'), ...inState('watching')];
    if (!reader && inState('polling').length === 0) return Infinity;
    this.reader = reader;
    this.isSure = reader !== undefined;
    // A running timer is waited for, as more output may follow, unless this program always has one running.
    if (!reader) return prompts.hasStandingTimer ? prompts.patience(read()) : longestPauseMs;
    if (inState('sleeping').length > 0) return prompts.patience(read());
    return isTerminal ? Math.min(prompts.patience(read()), TERMINAL_LAG_MS) : 0;
  }

  heard(reply: string): void {
    const { prompts, isConcurrent, isTerminal } = this.options;
    if (!this.isSure) prompts.hasStandingTimer = true;
    if (isTerminal || isConcurrent || !this.isSure) prompts.learn(reply);
  }

  beforeTyping(): void {
    this.typedAt = this.reader && {
      ...this.reader,
      switches: this.threads.switchesOf(this.reader.folder),
    };
    this.startedAt = performance.now();
    this.sweptAt = 0;
  }

  close(): void {
    this.threads.close();
  }

  /** Looking at every thread is slow, so the pause between two such looks grows with the age of the reply. */
  private isSweepDue(isStarting: boolean): boolean {
    const now = performance.now();
    const [age, pause] = [now - this.startedAt, now - this.sweptAt];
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
