import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';

const buffer = Buffer.allocUnsafe(64 * 1024);
const LISTS_CHILDREN = existsSync('/proc/thread-self/children');

/** Empty once the process has gone, which can happen at any moment. */
export function readProc(path: string): string {
  const descriptor = openProc(path);
  if (descriptor === undefined) return '';
  const text = rereadProc(descriptor);
  closeSync(descriptor);
  return text;
}

export function openProc(path: string): number | undefined {
  try {
    return openSync(path, 'r');
  } catch {
    return undefined;
  }
}

export function rereadProc(descriptor: number): string {
  try {
    return buffer.toString('latin1', 0, readSync(descriptor, buffer, 0, buffer.length, 0));
  } catch {
    return '';
  }
}

/** Zeros where the thread's memory cannot be read. */
export function readMemory(thread: string, address: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const descriptor = openProc(`${thread}/mem`);
  if (descriptor === undefined) return bytes;
  try {
    readSync(descriptor, bytes, 0, length, address);
  } catch {}
  closeSync(descriptor);
  return bytes;
}

/** The first number after `name:` in a status file, or 0. */
export function field(status: string, name: string): number {
  const at = status.indexOf(`\n${name}:`);
  return at < 0 ? 0 : Number.parseInt(status.slice(at + name.length + 2, at + name.length + 32), 10);
}

/** The fields of a stat file from the state onwards: the name before them may hold spaces. */
export function statFields(folder: string): string[] {
  const stat = readProc(`${folder}/stat`);
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

export function allProcesses(): number[] {
  return numberedEntries('/proc');
}

export interface ProcessThreads {
  pid: number;
  /** Each thread's folder under /proc. */
  threads: string[];
}

/** A process and all below it, parents first. */
export function processTree(root: number): ProcessThreads[] {
  const parents = LISTS_CHILDREN
    ? []
    : allProcesses().map((pid) => ({ pid, parent: Number(statFields(`/proc/${pid}`)[1]) }));
  const pids = new Set([root]);
  const tree: ProcessThreads[] = [];
  for (const pid of pids) {
    const threads = numberedEntries(`/proc/${pid}/task`).map((tid) => `/proc/${pid}/task/${tid}`);
    tree.push({ pid, threads });
    const children = LISTS_CHILDREN
      ? threads.flatMap((thread) => readProc(`${thread}/children`).match(/\d+/g) ?? []).map(Number)
      : parents.filter(({ parent }) => parent === pid).map((child) => child.pid);
    for (const child of children) pids.add(child);
  }
  return tree;
}

/** Whether any thread is on a processor, or waiting for one. */
export function isRunnable(tree: readonly ProcessThreads[]): boolean {
  return tree.some(({ threads }) => threads.some((thread) => statFields(thread)[0] === 'R'));
}

function numberedEntries(folder: string): number[] {
  try {
    return readdirSync(folder).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}
