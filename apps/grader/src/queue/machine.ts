import { statSync } from 'node:fs';
import { LANGUAGES } from '@gamemark/assignments';
import { MissingToolchain } from '../build/toolchain.ts';
import type { Workshop } from '../build/workshop-types.ts';
import { LANGUAGE_NAMES } from '../report/rubric-text.ts';
import type { Setup } from './roster.ts';

export interface Machine {
  setup: Setup;
  /** A compiler or interpreter that has been replaced since, which makes `setup` untrue. */
  changed(): string | undefined;
}

/** All about this machine that could change a grade. The processor counts: C's `char` is unsigned on ARM. */
export async function inspectMachine(workshop: Workshop, tell: (note: string) => void): Promise<Machine> {
  const setup: Setup = { platform: `${process.arch} with ${workshop.waiting} waiting` };
  const stamps = new Map<string, string>();
  for (const language of LANGUAGES) {
    try {
      const [, version = '', path = ''] = /^(.*?), (.*)$/.exec(await workshop.toolchain(language)) ?? [];
      setup[language] = version;
      stamps.set(path, stampOf(path));
    } catch (error) {
      if (!(error instanceof MissingToolchain)) throw error;
      tell(`This worker takes no ${LANGUAGE_NAMES[language]} jobs. ${error.message}`);
    }
  }
  return { setup, changed: () => [...stamps].find(([path, stamp]) => stampOf(path) !== stamp)?.[0] };
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeMs}`;
}
