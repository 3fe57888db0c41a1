import { closeSync } from 'node:fs';
import { execa } from 'execa';
import { IS_LINUX } from '../launch/host.ts';
import { field, openProc, processTree, readProc, rereadProc } from '../launch/proc.ts';
import type { FifoChannel } from './fifo-channel.ts';
import type { Prompts } from './prompts.ts';
import { type InputSource, KNOWS_SYSTEM_CALLS, type ThreadState, threadState } from './thread-state.ts';
import type { Waiting } from './waiting.ts';

export interface KernelWaitingOptions extends Omit<InputSource, 'pipe'> {
  /** Whether other threads or processes could be at work while one reads. */
  isConcurrent: boolean;
  /** Decides when the kernel's word is not enough. */
  prompts: Prompts;
}

interface Thread {
  folder: string;
  state: ThreadState;
  switches: number;
}

/** A terminal hands output on through a kernel worker, which we cannot watch. */
const TERMINAL_LAG_MS = 60;

/** Asks Linux what each of the program's threads is blocked in. */
export class KernelWaiting implements Waiting {
  readonly #pid: number;
  readonly #channel: FifoChannel;
  readonly #options: KernelWaitingOptions;
  readonly #input: InputSource;
  readonly #descriptors = new Map<string, number>();
  /** The thread that waited last time, and how often it had blocked when we typed. */
  #reader?: Thread;
  #nextReader?: Thread;
  #sweptAt = 0;
  #typedAt = performance.now();

  constructor(pid: number, channel: FifoChannel, options: KernelWaitingOptions) {
    this.#pid = pid;
    this.#channel = channel;
    this.#options = options;
    this.#input = { ...options, pipe: channel.input };
  }

  patience(read: () => string): number {
    if (this.#channel.isSending) return Infinity;
    const { prompts, isConcurrent, isTerminal } = this.#options;
    if (this.#reader) {
      // Just after we type, the kernel can still show the read that came before.
      const switches = this.#switches(this.#reader.folder);
      if (switches === this.#reader.switches && this.#reader.state !== 'polling') return Infinity;
      const state = switches === undefined ? 'idle' : this.#state(this.#reader.folder);
      if (state === 'running') return Infinity;
      if (state === 'reading' && !isConcurrent && !isTerminal) return 0;
    }
    const threads = this.#stillThreads();
    const inState = (state: ThreadState): Thread[] => threads.filter((thread) => thread.state === state);
    const [reader] = [...inState('reading'), ...inState('watching')];
    // `script`, the parent of a program on a terminal, always polls.
    const polling = inState('polling').slice(isTerminal ? 1 : 0);
    const isSleeping = inState('sleeping').length > 0;
    if (!reader && (polling.length === 0 || isSleeping)) return Infinity;
    this.#nextReader = reader ?? polling[0];
    if (!reader || isSleeping) return prompts.patience(read());
    return isTerminal ? Math.min(prompts.patience(read()), TERMINAL_LAG_MS) : 0;
  }

  heard(reply: string): void {
    if (this.#options.isTerminal || this.#options.isConcurrent) this.#options.prompts.learn(reply);
  }

  beforeTyping(): void {
    const reader = this.#nextReader;
    this.#reader = reader && { ...reader, switches: this.#switches(reader.folder) ?? -1 };
    this.#typedAt = performance.now();
    this.#sweptAt = 0;
  }

  close(): void {
    for (const descriptor of this.#descriptors.values()) closeSync(descriptor);
    this.#descriptors.clear();
  }

  /** All threads, if none is at work; otherwise none. */
  #stillThreads(): Thread[] {
    // A sweep is dear, so they grow rarer as a reply takes longer.
    const now = performance.now();
    if (now - this.#sweptAt < Math.min((now - this.#typedAt) / 16, 20)) return [];
    this.#sweptAt = now;
    const first = this.#sweep();
    if (!first.some(({ state }) => state !== 'idle' && state !== 'sleeping')) return [];
    // Work can pass from a thread not yet seen to one already seen, but not twice without a trace.
    const second = this.#sweep();
    const isSame = (thread: Thread, index: number): boolean =>
      thread.folder === first[index]?.folder && thread.switches === first[index].switches;
    return second.length === first.length && second.every(isSame) ? second : [];
  }

  #sweep(): Thread[] {
    const { isConcurrent, isTerminal } = this.#options;
    const folders = processTree(this.#pid).flatMap(({ threads }) => threads);
    const threads = folders.map((folder) => ({ folder, state: this.#state(folder), switches: 0 }));
    if (this.#descriptors.size > 4 * folders.length) this.close();
    // A runtime's compiler and collector threads print nothing, so a lone reader need not wait for them.
    const readers = isConcurrent || isTerminal ? [] : threads.filter(({ state }) => state === 'reading');
    if (readers.length > 0) return readers;
    if (threads.some(({ state }) => state === 'running')) return [];
    return threads.map((thread) => ({ ...thread, switches: this.#switches(thread.folder) ?? -1 }));
  }

  #state(thread: string): ThreadState {
    return threadState(thread, this.#read(`${thread}/syscall`), this.#input);
  }

  /** How often the thread has blocked; undefined once it has gone. */
  #switches(thread: string): number | undefined {
    const status = this.#read(`${thread}/status`);
    return status === '' ? undefined : field(status, 'voluntary_ctxt_switches');
  }

  #read(path: string): string {
    const descriptor = this.#descriptors.get(path) ?? openProc(path);
    if (descriptor === undefined) return '';
    this.#descriptors.set(path, descriptor);
    return rereadProc(descriptor);
  }
}

/** Whether this kernel shows us a child's system calls: gVisor and strict ptrace settings do not. */
export async function kernelShowsWaiting(user?: number): Promise<boolean> {
  if (!IS_LINUX || !KNOWS_SYSTEM_CALLS) return false;
  const child = execa('cat', { cwd: '/', uid: user, gid: user, reject: false });
  const isShown = readProc(`/proc/${child.pid}/syscall`) !== '';
  child.stdin?.end();
  await child;
  return isShown;
}
