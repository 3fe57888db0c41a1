import type { Ending } from '../program/conversation.ts';
import type { Limits } from '../program/limits.ts';
import type { BuildFailure } from './built.ts';
import type { Language, Source } from './language.ts';
import { framesIn, locate } from './sources.ts';

/** An assignment's limits are for its programs; a compiler needs its own. */
export const COMPILER_LIMITS: Limits = {
  cpuSeconds: 10,
  wallSeconds: 10,
  memoryMegabytes: 1024,
  processes: 64,
  outputKilobytes: 16 * 1024,
  diskMegabytes: 128,
};

export const NO_SOURCE: BuildFailure = {
  ok: false,
  problem: 'No Java, Python, C, C++ or JavaScript source file was handed in.',
};

const SHOWN_LINES = 60;
const SHOWN_LENGTH = 6000;

export function compileFailure(
  compiler: string,
  output: string,
  sources: readonly Source[],
  ending?: Ending,
): BuildFailure {
  const shown = output.slice(0, SHOWN_LENGTH).split('\n').slice(0, SHOWN_LINES).join('\n');
  const errors = framesIn(shown, /^(?<file>[^:\n]+):(?<line>\d+):(?:\d+:)? (?:fatal )?(?:error|undefined)/gm);
  const location = locate(errors, sources);
  return {
    ok: false,
    problem:
      ending?.kind === 'limit'
        ? `The program does not compile with ${compiler}: the compiler reached its ${ending.limit} limit.`
        : `The program does not compile with ${compiler}.`,
    output: `${shown.trimEnd()}${shown.length < output.length ? '\n…' : ''}`,
    ...(location && { location }),
    ...(ending?.kind === 'limit' && ending.limit === 'wall' && { isTransient: true }),
  };
}

export function noMain({ title }: Language): BuildFailure {
  return { ok: false, problem: `None of the ${title} files has a main function.` };
}

/** Tries each distinct set of files, so that a broken file which the program never uses costs nothing. */
export async function firstThatCompiles<Success extends { ok: true }>(
  attempts: readonly (readonly Source[])[],
  compile: (sources: readonly Source[]) => Promise<Success | BuildFailure>,
): Promise<Success | BuildFailure> {
  const keyOf = (sources: readonly Source[]): string =>
    JSON.stringify(sources.map(({ path }) => path).sort());
  const outcomes = new Map<string, BuildFailure>();
  for (const sources of attempts) {
    if (outcomes.has(keyOf(sources))) continue;
    const outcome = await compile(sources);
    if (outcome.ok || outcome.problem.endsWith(' limit.')) return outcome;
    outcomes.set(keyOf(sources), outcome);
  }
  // The last attempt is the smallest, so its errors are the ones that matter.
  return outcomes.get(keyOf(attempts.at(-1) ?? [])) as BuildFailure;
}
