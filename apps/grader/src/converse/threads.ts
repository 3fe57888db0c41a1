import { closeSync } from 'node:fs';
import { field, openProc, processTree, rereadProc } from '../launch/proc.ts';
import { type InputSource, type ThreadState, threadState } from './thread-state.ts';

export interface Thread {
  /** Its folder under /proc. */
  folder: string;
  state: ThreadState;
  /** How often it has blocked. While this stands still, so does the thread. */
  switches: number;
}

/** Watches the threads of a process tree, keeping their /proc files open. */
export class Threads {
  readonly #root: number;
  readonly #input: InputSource;
  readonly #descriptors = new Map<string, number>();
  readonly #seen = new Map<string, Thread>();

  #busy?: string;
  /** The system call and the descriptor with which the input was last read. */
  #inputRead?: string;

  constructor(root: number, input: InputSource) {
    this.#root = root;
    this.#input = input;
  }

  /** Undefined once the thread has gone. */
  look(folder: string): Thread | undefined {
    // Each file has a blind spot: a thread being woken for one, and one about to block for the other.
    const isAwake = this.#read(`${folder}/syscall`).startsWith('running');
    const status = this.#read(`${folder}/status`);
    if (status === '') return undefined;
    const switches = field(status, 'voluntary_ctxt_switches');
    if (isAwake || /\nState:\s[RD]/.test(status)) return { folder, state: 'running', switches };
    const known = this.#seen.get(folder);
    if (known?.switches === switches) return known;
    const syscall = this.#read(`${folder}/syscall`);
    const thread = { folder, switches, state: threadState(folder, syscall, this.#input) };
    if (thread.state === 'reading') this.#inputRead = syscall.split(' ', 2).join(' ');
    if (thread.state !== 'running') this.#seen.set(folder, thread);
    return thread;
  }

  /** Whether a thread that is known to have woken is blocked on its input again. */
  readsAgain(folder: string): boolean {
    return this.#inputRead !== undefined && this.#read(`${folder}/syscall`).startsWith(`${this.#inputRead} `);
  }

  switchesOf(folder: string): number {
    return field(this.#read(`${folder}/status`), 'voluntary_ctxt_switches');
  }

  /** All threads if none is at work, and otherwise none. With `readerSuffices`, one that reads is enough. */
  atRest(readerSuffices: boolean): Thread[] {
    // One look at the thread that was at work last time usually saves a sweep.
    if (this.#busy && this.look(this.#busy)?.state === 'running') return [];
    this.#busy = undefined;
    // Work can pass from a thread not yet looked at to one already seen, but not without a trace.
    for (let sweep = 0; sweep < 2; sweep++) {
      const before = new Map(this.#seen);
      const folders = processTree(this.#root).flatMap(({ threads }) => threads);
      this.#forgetAllBut(new Set(folders));
      const threads = folders.map(
        (folder) => this.look(folder) ?? { folder, state: 'running' as const, switches: 0 },
      );
      const reader = readerSuffices && threads.find(({ state }) => state === 'reading');
      if (reader) return [reader];
      this.#busy = threads.find(({ state }) => state === 'running')?.folder;
      if (this.#busy) break;
      if (threads.every((thread) => thread === before.get(thread.folder))) return threads;
    }
    return [];
  }

  close(): void {
    this.#forgetAllBut(new Set());
  }

  #forgetAllBut(folders: ReadonlySet<string>): void {
    for (const folder of this.#seen.keys()) if (!folders.has(folder)) this.#seen.delete(folder);
    for (const [path, descriptor] of this.#descriptors) {
      if (folders.has(path.slice(0, path.lastIndexOf('/')))) continue;
      closeSync(descriptor);
      this.#descriptors.delete(path);
    }
  }

  #read(path: string): string {
    const descriptor = this.#descriptors.get(path) ?? openProc(path);
    if (descriptor === undefined) return '';
    this.#descriptors.set(path, descriptor);
    return rereadProc(descriptor);
  }
}
