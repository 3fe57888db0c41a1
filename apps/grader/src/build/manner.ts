// What a program's source says of how it must be driven.
import type { CrashReader } from '../converse/ending.ts';
import { Prompts } from '../converse/prompts.ts';
import type { Manner } from '../converse/runner.ts';
import type { BuildJob, Entry, Habit, Language, Source } from './language.ts';
import type { Pacing } from './seeding/launch-seed.ts';
import { locate } from './sources.ts';

/** Enough for the deepest stack trace. */
const CRASH_REPORT_LENGTH = 200_000;

export function mannerOf(job: BuildJob): Manner {
  const { entry, request } = job;
  const { worksMeanwhile } = entry.language;
  const mayPause = hasHabit(entry, 'pauses') || (hasHabit(entry, 'sleeps') && pacingOf(job).skippedMs === 0);
  return {
    prompts: new Prompts(request.prompts, mayPause),
    mayPause,
    isConcurrent: hasHabit(entry, 'hasThreads') || (!!worksMeanwhile && mentions(entry, worksMeanwhile)),
    needsTerminal: hasHabit(entry, 'needsTerminal'),
    readsKeys: mentions(entry, /setRawMode|setraw|cbreak|ICANON|cfmakeraw|stty.*(raw|-icanon)/),
    editsLines: mentions(entry, /prompt-sync/),
    needsRealPipe: mentions(entry, /\/dev\/(std|fd)/),
    readCrash: crashReader([entry.language], [...entry.needed, ...entry.sources]),
  };
}

export function pacingOf({ entry, request }: BuildJob): Pacing {
  const hasThreads = hasHabit(entry, 'hasThreads');
  const keepsPauses = hasThreads || request.keepsPauses || entry.language.isUnseeded;
  return { hasThreads, skippedMs: keepsPauses ? 0 : request.limits.wallSeconds * 1000 };
}

/** False where the source shows that seeding cannot reach its draws. Replays find the other cases. */
export function isSeeded(entry: Entry): boolean {
  return !entry.language.isUnseeded && !mentions(entry, /\/dev\/u?random/);
}

export function hasHabit(entry: Entry, habit: Habit): boolean {
  return mentions(entry, entry.language.habits[habit]);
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
