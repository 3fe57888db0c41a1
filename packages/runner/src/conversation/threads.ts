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
  private readonly descriptors = new Map<string, number>();
  private readonly seen = new Map<string, Thread>();

  private busy?: string;
  /** The system call and the descriptor with which the input was last read. */
  private inputRead?: string;

  constructor(
    private readonly root: number,
    private readonly input: InputSource,
  ) {}

  /** Undefined once the thread has gone. */
  look(folder: string): Thread | undefined {
    // Both files are read, as each misses a running thread at one moment: just as it wakes, or just before it blocks.
    const isAwake = this.read(`${folder}/syscall`).startsWith('running');
    const status = this.read(`${folder}/status`);
    if (status === '') return undefined;
    const switches = field(status, 'voluntary_ctxt_switches');
    if (isAwake || /\nState:\s[RD]/.test(status)) return { folder, state: 'running', switches };
    const known = this.seen.get(folder);
    if (known?.switches === switches) return known;
    const syscall = this.read(`${folder}/syscall`);
    const thread = { folder, switches, state: threadState(folder, syscall, this.input) };
    if (thread.state === 'reading') this.inputRead = syscall.split(' ', 2).join(' ');
    if (thread.state !== 'running') this.seen.set(folder, thread);
    return thread;
  }

  /** Whether a thread that is known to have woken is blocked on its input again. */
  readsAgain(folder: string): boolean {
    return this.inputRead !== undefined && this.read(`${folder}/syscall`).startsWith(`${this.inputRead} `);
  }

  switchesOf(folder: string): number {
    return field(this.read(`${folder}/status`), 'voluntary_ctxt_switches');
  }

  /** All threads if none is at work, and otherwise none. With `readerSuffices`, one that reads is enough. */
  atRest(readerSuffices: boolean): Thread[] {
    // One look at the thread that was at work last time usually saves a sweep.
    if (this.busy && this.look(this.busy)?.state === 'running') return [];
    this.busy = undefined;
    // Work can pass to a thread that was just seen at rest. That raises its count of switches, so a second look finds it.
    for (let sweep = 0; sweep < 2; sweep++) {
      const before = new Map(this.seen);
      const folders = processTree(this.root).flatMap(({ threads }) => threads);
      this.forgetAllBut(new Set(folders));
      const threads = folders.map(
        (folder) => this.look(folder) ?? { folder, state: 'running' as const, switches: 0 },
      );
      const reader = readerSuffices && threads.find(({ state }) => state === 'reading');
      if (reader) return [reader];
      this.busy = threads.find(({ state }) => state === 'running')?.folder;
      if (this.busy) break;
      if (threads.every((thread) => thread === before.get(thread.folder))) return threads;
    }
    return [];
  }

  close(): void {
    this.forgetAllBut(new Set());
  }

  private forgetAllBut(folders: ReadonlySet<string>): void {
    for (const folder of this.seen.keys()) if (!folders.has(folder)) this.seen.delete(folder);
    for (const [path, descriptor] of this.descriptors) {
      if (folders.has(path.slice(0, path.lastIndexOf('/')))) continue;
      closeSync(descriptor);
      this.descriptors.delete(path);
    }
  }

  private read(path: string): string {
    const descriptor = this.descriptors.get(path) ?? openProc(path);
    if (descriptor === undefined) return '';
    this.descriptors.set(path, descriptor);
    return rereadProc(descriptor);
  }
}
