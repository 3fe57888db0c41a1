import { posix } from 'node:path';
import { groupBy } from '@gamemark/engine';
import { uniq } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import type { Language, Source } from './language.ts';

const ASIDE_WORDS =
  /^(tests?|tester|testing|spec|old|older|copy|backup|bak|draft|scratch|unused|broken|starter|template|examples?|demo)$/;

/** Whether the path marks a test, an old copy or the like. */
export function isAside(path: string): boolean {
  const words = path
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  return words.some((word) => ASIDE_WORDS.test(word)) || /\(\d+\)\.\w+$/.test(path);
}

/** `starts`, and the files that provide what they use, in turn. Where two files provide a name, the nearer is taken. */
export function neededBy(
  starts: readonly Source[],
  sources: readonly Source[],
  language: Language,
): Source[] {
  const providers = providersOf(sources, language);
  const needed = new Set(starts);
  for (const source of needed)
    for (const name of new Set(language.uses(source))) {
      const rivals = providers.get(name)?.map((provider) => provider.source) ?? [];
      const [best] = rivals.some((rival) => needed.has(rival)) ? [] : nearestFirst(rivals, source, name);
      if (best) needed.add(best);
    }
  return [...needed];
}

/** By name. Each language has its own list of sources, which all of its entry points share. */
const providersOf = memoizeOne((sources: readonly Source[], language: Language) => {
  const pairs = sources.flatMap((source) =>
    uniq(language.provides(source)).map((name) => ({ name, source })),
  );
  return groupBy(pairs, ({ name }) => name);
});

function nearestFirst(rivals: readonly Source[], user: Source, name: string): Source[] {
  // Among equally near files, a test or an old copy comes last, and one named like what it provides comes first.
  const distance = ({ path }: Source): number => {
    const steps = posix.relative(posix.dirname(`/${user.path}`), `/${path}`).split('/').length;
    return steps + (isAside(path) ? 0.5 : 0) + (posix.parse(path).name === name ? 0 : 0.25);
  };
  return rivals.toSorted((a, b) => distance(a) - distance(b));
}
