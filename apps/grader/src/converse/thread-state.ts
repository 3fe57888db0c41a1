import { type Stats, statSync } from 'node:fs';
import { readProc } from '../launch/proc.ts';

export type ThreadState =
  | 'running'
  /** Blocked reading the program's input. */
  | 'reading'
  /** In an event loop that watches the input, and has nothing else to do. */
  | 'watching'
  /** May be watching the input, but also has a timer, or does not show what it watches. */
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

type Call = 'read' | 'epoll' | 'poll' | 'select' | 'sleep';

const CALL_NUMBERS: Partial<Record<string, Record<Call, number[]>>> = {
  x64: { read: [0, 19], epoll: [232, 281], poll: [7, 271, 441], select: [23, 270], sleep: [35, 230] },
  arm64: { read: [63, 65], epoll: [22], poll: [73, 441], select: [72], sleep: [101, 115] },
};
const CALLS = new Map(
  Object.entries(CALL_NUMBERS[process.arch] ?? {}).flatMap(([call, numbers]) =>
    numbers.map((number) => [String(number), call as Call]),
  ),
);
export const KNOWS_SYSTEM_CALLS = CALLS.size > 0;

const EPOLLIN = 1;
const EPOLLOUT = 4;
const TERMINAL_MAJORS = [5, 136];

/** Reads a line of /proc/…/syscall: the call's number, then its arguments. */
export function threadState(thread: string, syscall: string, input: InputSource): ThreadState {
  // A thread that has just gone may have left work for another.
  if (syscall === '' || syscall.startsWith('running')) return 'running';
  const [number = '', first = '', , , fourth = ''] = syscall.split(' ');
  switch (CALLS.get(number)) {
    case 'read':
      return isInput(thread, Number(first), input) ? 'reading' : 'idle';
    case 'epoll':
      return eventLoopState(thread, Number(first), Number(BigInt.asIntN(32, BigInt(fourth))), input);
    case 'select':
      return Number(first) === 0 ? 'sleeping' : 'polling';
    case 'poll':
      return 'polling';
    case 'sleep':
      return 'sleeping';
    default:
      return 'idle';
  }
}

function eventLoopState(thread: string, epoll: number, timeoutMs: number, input: InputSource): ThreadState {
  const watches = [...readProc(`${thread}/fdinfo/${epoll}`).matchAll(/^tfd:\s*(\d+) events:\s*(\w+)/gm)].map(
    ([, descriptor, events = '']) => ({
      descriptor: Number(descriptor),
      events: Number.parseInt(events, 16),
    }),
  );
  // It has output that did not fit into the pipe.
  if (watches.some(({ events }) => events & EPOLLOUT)) return 'running';
  const hasTimer = timeoutMs >= 0 && timeoutMs <= input.longestPauseMs;
  if (watches.some(({ descriptor, events }) => events & EPOLLIN && isInput(thread, descriptor, input)))
    return hasTimer ? 'polling' : 'watching';
  return hasTimer ? 'sleeping' : 'idle';
}

function isInput(thread: string, descriptor: number, { pipe, isTerminal }: InputSource): boolean {
  try {
    const file = statSync(`${thread}/fd/${descriptor}`);
    if (isTerminal) return file.isCharacterDevice() && TERMINAL_MAJORS.includes(file.rdev >> 8);
    return file.ino === pipe.ino && file.dev === pipe.dev;
  } catch {
    return false;
  }
}
