import { type Stats, statSync } from 'node:fs';
import { readMemory, readProc } from '../launch/proc.ts';

export type ThreadState =
  | 'running'
  /** Blocked reading the program's input. */
  | 'reading'
  /** In an event loop that watches the input, and has nothing else to do. */
  | 'watching'
  /** Watches the input, but also has a timer. */
  | 'polling'
  | 'sleeping'
  /** Waits for another thread or process. */
  | 'idle';

export interface InputSource {
  /** The pipe that we type into. */
  pipe: Stats;
  /** Whether a terminal stands between that pipe and the program. */
  isTerminal: boolean;
  /** An event loop's timer that is further off than this is housekeeping, not a pause. */
  longestPauseMs: number;
}

interface SystemCall {
  kind: 'read' | 'epoll' | 'poll' | 'select' | 'sleep';
  /** Which argument is its time-out, in milliseconds or behind a pointer. */
  timeoutMs?: number;
  timeoutPointer?: number;
  x64?: number;
  arm64?: number;
}

const KNOWN_CALLS: Record<string, SystemCall> = {
  read: { kind: 'read', x64: 0, arm64: 63 },
  readv: { kind: 'read', x64: 19, arm64: 65 },
  splice: { kind: 'read', x64: 275, arm64: 76 },
  epoll_wait: { kind: 'epoll', timeoutMs: 3, x64: 232 },
  epoll_pwait: { kind: 'epoll', timeoutMs: 3, x64: 281, arm64: 22 },
  epoll_pwait2: { kind: 'epoll', timeoutPointer: 3, x64: 441, arm64: 441 },
  poll: { kind: 'poll', timeoutMs: 2, x64: 7 },
  ppoll: { kind: 'poll', timeoutPointer: 2, x64: 271, arm64: 73 },
  select: { kind: 'select', timeoutPointer: 4, x64: 23 },
  pselect6: { kind: 'select', timeoutPointer: 4, x64: 270, arm64: 72 },
  nanosleep: { kind: 'sleep', x64: 35, arm64: 101 },
  clock_nanosleep: { kind: 'sleep', x64: 230, arm64: 115 },
};
const ARCH = process.arch === 'arm64' ? 'arm64' : 'x64';
const CALLS = new Map(Object.values(KNOWN_CALLS).map((call) => [String(call[ARCH]), call]));
export const KNOWS_SYSTEM_CALLS = process.arch === ARCH;

/** The same bits serve poll and epoll. */
const READABLE = 1;
const WRITABLE = 4;
const MAX_DESCRIPTORS = 64;
const CONTROLLING_TERMINAL = 5 << 8;
const PSEUDO_TERMINAL_MAJOR = 136;

interface Watch {
  descriptor: number;
  events: number;
}

/** Reads a line of /proc/…/syscall: the call's number, then its arguments. */
export function threadState(thread: string, syscall: string, input: InputSource): ThreadState {
  // A thread that has just gone may have left work for another.
  if (syscall === '' || syscall.startsWith('running')) return 'running';
  const [number = '', ...args] = syscall.split(' ');
  const call = CALLS.get(number);
  if (!call) return 'idle';
  if (call.kind === 'sleep') return 'sleeping';
  if (call.kind === 'read') return isInput(thread, Number(args[0]), input) ? 'reading' : 'idle';

  const watches = watchesOf(thread, call, args.slice(0, 2).map(Number));
  // It has output that did not fit into the pipe.
  if (watches.some(({ descriptor, events }) => events & WRITABLE && descriptor > 0)) return 'running';
  const timeoutMs = Number(BigInt.asIntN(32, BigInt(args[call.timeoutMs ?? -1] ?? -1)));
  const hasTimer =
    Number(args[call.timeoutPointer ?? -1]) > 0 || (timeoutMs >= 0 && timeoutMs <= input.longestPauseMs);
  if (watches.some(({ descriptor, events }) => events & READABLE && isInput(thread, descriptor, input)))
    return hasTimer ? 'polling' : 'watching';
  return hasTimer ? 'sleeping' : 'idle';
}

function watchesOf(thread: string, { kind }: SystemCall, [first = 0, second = 0]: number[]): Watch[] {
  if (kind === 'epoll')
    return [...readProc(`${thread}/fdinfo/${first}`).matchAll(/^tfd:\s*(\d+) events:\s*(\w+)/gm)].map(
      ([, descriptor, events = '']) => ({
        descriptor: Number(descriptor),
        events: Number.parseInt(events, 16),
      }),
    );
  if (kind === 'poll') {
    const list = readMemory(thread, first, 8 * Math.min(second, MAX_DESCRIPTORS));
    return Array.from({ length: list.length / 8 }, (_, index) => ({
      descriptor: list.readInt32LE(8 * index),
      events: list.readUInt16LE(8 * index + 4),
    }));
  }
  const bits = readMemory(thread, second, MAX_DESCRIPTORS / 8);
  return Array.from({ length: Math.min(first, MAX_DESCRIPTORS) }, (_, descriptor) => ({
    descriptor,
    events: (bits.readUInt8(descriptor >> 3) >> (descriptor & 7)) & READABLE,
  }));
}

function isInput(thread: string, descriptor: number, { pipe, isTerminal }: InputSource): boolean {
  try {
    const file = statSync(`${thread}/fd/${descriptor}`);
    if (isTerminal)
      return (
        file.isCharacterDevice() &&
        (file.rdev === CONTROLLING_TERMINAL || file.rdev >> 8 === PSEUDO_TERMINAL_MAJOR)
      );
    return file.ino === pipe.ino && file.dev === pipe.dev;
  } catch {
    return false;
  }
}
