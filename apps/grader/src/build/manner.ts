// What a program's source says of how it must be driven.
import type { CrashReader } from '../converse/ending.ts';
import { Prompts } from '../converse/prompts.ts';
import type { Manner } from '../converse/runner.ts';
import { IS_WINDOWS } from '../launch/host.ts';
import type { BuildJob, Entry, Habit, Language, Source } from './language.ts';
import { locate } from './sources.ts';

/** Enough for the deepest stack trace. */
const CRASH_REPORT_LENGTH = 200_000;

export function mannerOf({ entry, request }: BuildJob): Manner {
  const has = (habit: Habit): boolean => mentions(entry, entry.language.habits[habit]);
  return {
    prompts: new Prompts(request.prompts, has('pauses')),
    mayPause: has('pauses'),
    isConcurrent: has('isConcurrent'),
    needsTerminal: has('needsTerminal'),
    readsKeys: mentions(entry, /setRawMode|setraw|cbreak|ICANON|cfmakeraw|stty.*(raw|-icanon)/),
    readsPid: mentions(entry, /getpid|\.pid\b/i),
    needsRealPipe: mentions(entry, /\/dev\/(std|fd)/),
    readCrash: crashReader([entry.language], [...entry.needed, ...entry.sources]),
  };
}

export function mayReadClock({ entry, runner }: BuildJob): boolean {
  const { habits, steeredClock } = entry.language;
  const isSteered = runner.waiting === 'kernel' && !IS_WINDOWS;
  return (
    mentions(entry, habits.readsClock) || (!isSteered && !!steeredClock && mentions(entry, steeredClock))
  );
}

export function crashReader(languages: readonly Language[], sources: readonly Source[]): CrashReader {
  return (output) => {
    const [trace] = languages.flatMap(
      (language) => language.readTrace(output.slice(-CRASH_REPORT_LENGTH)) ?? [],
    );
    return trace && { summary: trace.summary?.slice(0, 300), location: locate(trace.frames, sources) };
  };
}

function mentions({ needed }: Entry, pattern: RegExp): boolean {
  return needed.some(({ code }) => pattern.test(code));
}
