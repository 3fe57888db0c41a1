import { constants } from 'node:os';
import type { Ending, LimitName, Reply, SourceLocation } from './conversation.ts';
import type { Limits } from './limits.ts';

export interface Exit {
  code: number | null;
  signal: string | null;
}

export interface Crash {
  summary?: string;
  location?: SourceLocation;
}

/** Finds a runtime's report of an uncaught error in a program's last output. */
export type CrashReader = (output: string) => Crash | undefined;

const FATAL_SIGNALS: Record<string, string> = {
  SIGSEGV: 'Segmentation fault: it used memory that is not its own',
  SIGBUS: 'Bus error: it used memory that is not its own',
  SIGFPE: 'Arithmetic error, such as dividing by zero',
  SIGABRT: 'Aborted',
  SIGILL: 'Illegal instruction',
  SIGTRAP: 'Illegal instruction',
  SIGXFSZ: 'File too large',
};

const WINDOWS_SIGNALS: Record<number, string> = {
  3221225477: 'SIGSEGV',
  3221225725: 'SIGSEGV',
  3221225620: 'SIGFPE',
  3221226505: 'SIGABRT',
};

/** How runtimes report the kernel's refusals, which can come before the watchdog's next look. */
const REFUSALS: [LimitName, RegExp][] = [
  [
    'processes',
    /unable to create (new )?native thread|can't start new thread|Resource temporarily unavailable/,
  ],
  [
    'memory',
    /OutOfMemoryError|MemoryError|bad_alloc|out of memory|allocation failed|Cannot allocate memory/i,
  ],
  ['disk', /No space left on device|File too large/i],
];

export function limitEnding(limit: LimitName, limits: Limits): Ending {
  const summaries: Record<LimitName, string> = {
    cpu: `kept computing for more than ${limits.cpuSeconds} seconds, perhaps in a loop that never ends`,
    wall: `went more than ${limits.wallSeconds} seconds without asking for input or ending`,
    memory: `needed more memory than its limit of ${limits.memoryMegabytes} MB allows`,
    processes: `started more than ${limits.processes} processes or threads`,
    output: `printed more than ${limits.outputKilobytes} KB, perhaps in a loop that never ends`,
    disk: `wrote more than ${limits.diskMegabytes} MB of files`,
  };
  return { kind: 'limit', limit, summary: summaries[limit] };
}

export function exitEnding(exit: Exit, output: string, limits: Limits, readCrash?: CrashReader): Ending {
  const signal = signalOf(exit);
  const crash = exit.code === 0 ? undefined : readCrash?.(output);
  if (!crash?.summary && !signal) return { kind: 'exit', code: exit.code ?? 0 };
  const summary = crash?.summary ?? FATAL_SIGNALS[signal ?? ''] ?? `Ended by ${signal}`;
  const [limit] = REFUSALS.find(([, pattern]) => pattern.test(summary)) ?? [];
  if (limit) return limitEnding(limit, limits);
  return {
    kind: 'crash',
    code: signal ? null : exit.code,
    summary,
    ...(crash?.location && { location: crash.location }),
  };
}

/** Completes "The program …". */
export function describeEnding(ending?: Ending): string {
  if (ending?.kind === 'crash') return `crashed (${ending.summary})`;
  return ending?.kind === 'limit' ? ending.summary : 'ended';
}

/** The one limit that a busy machine could make a program reach. */
export function isWallTimeOut({ ending }: Reply): boolean {
  return ending?.kind === 'limit' && ending.limit === 'wall';
}

/** For a process of ours that ended before it ran any of the student's code. */
export function failureToStart({ text, ending }: Reply): Error {
  if (ending?.kind !== 'limit') return new Error(`The program could not be started: ${text.trim()}`);
  return new Error(
    `The assignment's limits are too low for this language: before the student's code began, its runtime ${ending.summary}.`,
  );
}

/** Shells and the sandbox report a child's fatal signal as 128 plus its number. */
function signalOf({ code, signal }: Exit): string | undefined {
  const numbers: Record<string, number> = constants.signals;
  return (
    signal ??
    WINDOWS_SIGNALS[code ?? 0] ??
    Object.keys(FATAL_SIGNALS).find((name) => code === 128 + (numbers[name] ?? Number.NaN))
  );
}
