import { statSync } from 'node:fs';
import { InputError } from '@gamemark/engine';
import { type Runner, tryLanguage } from '@gamemark/runner';
import type { LanguageId } from '@gamemark/runner/program';
import type { Setup } from './worker-list.ts';

export interface Machine {
  setup: Setup;
  /** A compiler or interpreter that has been replaced since, which makes `setup` untrue. */
  changed(): string | undefined;
}

/** All about this machine that could change a grade. The processor counts: C's `char` is unsigned on ARM. */
export async function inspectMachine(
  runner: Runner,
  languages: readonly LanguageId[],
  tell: (note: string) => void,
): Promise<Machine> {
  const setup: Setup = { platform: `${process.arch} with ${runner.waiting} waiting` };
  const stamps = new Map<string, string>();
  for (const language of languages) {
    // A compiler that lacks its headers would fail every student's build.
    const { title, state, detail } = await tryLanguage(runner, language);
    if (state === 'works') {
      const [, version = '', path = ''] = /^(.*?), (.*)$/.exec(await runner.toolchain(language)) ?? [];
      setup[language] = version;
      stamps.set(path, stampOf(path));
    } else tell(`This worker takes no ${title} jobs. ${detail}`);
  }
  if (stamps.size === 0)
    throw new InputError('No language works on this machine, so it could grade nothing.');
  return { setup, changed: () => [...stamps].find(([path, stamp]) => stampOf(path) !== stamp)?.[0] };
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeMs}`;
}
