// What a program's source says of how it must be driven.

import { Prompts } from '../conversation/prompts.ts';
import type { ProgramTraits } from '../conversation/starter.ts';
import type { CrashReader } from '../program/ending.ts';
import type { Pacing } from '../program/launch-seed.ts';
import type { BuildJob, EntryPoint, Habit, Language, Source } from './language.ts';
import { locate } from './sources.ts';

/** Enough for the deepest stack trace. */
const CRASH_REPORT_LENGTH = 200_000;

export function traitsOf(job: BuildJob): ProgramTraits {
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
export function isSeeded(entry: EntryPoint): boolean {
  return !entry.language.isUnseeded && !mentions(entry, /\/dev\/u?random/);
}

export function hasHabit(entry: EntryPoint, habit: Habit): boolean {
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

function mentions({ needed }: EntryPoint, pattern: RegExp): boolean {
  return needed.some(({ code }) => pattern.test(code));
}
