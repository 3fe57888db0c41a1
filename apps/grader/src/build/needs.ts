import { posix } from 'node:path';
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

/** `starts`, and the files that provide what they use, in turn. Of two rivals the nearer is taken. */
export function neededBy(
  starts: readonly Source[],
  sources: readonly Source[],
  language: Language,
): Source[] {
  const providers = providersOf(sources, language);
  const needed = new Set(starts);
  for (const source of needed)
    for (const name of new Set(language.uses(source))) {
      const rivals = providers.get(name) ?? [];
      const [best] = rivals.some((rival) => needed.has(rival)) ? [] : nearestFirst(rivals, source, name);
      if (best) needed.add(best);
    }
  return [...needed];
}

const providersCache = new WeakMap<readonly Source[], Map<string, Source[]>>();

function providersOf(sources: readonly Source[], language: Language): Map<string, Source[]> {
  const known = providersCache.get(sources);
  if (known) return known;
  const providers = new Map<string, Source[]>();
  for (const source of sources)
    for (const name of new Set(language.provides(source)))
      providers.set(name, [...(providers.get(name) ?? []), source]);
  providersCache.set(sources, providers);
  return providers;
}

function nearestFirst(rivals: readonly Source[], user: Source, name: string): Source[] {
  const distance = ({ path }: Source): number => {
    const steps = posix.relative(posix.dirname(`/${user.path}`), `/${path}`).split('/').length;
    return steps + (isAside(path) ? 0.5 : 0) + (posix.parse(path).name === name ? 0 : 0.25);
  };
  return rivals.toSorted((a, b) => distance(a) - distance(b));
}
