import { posix } from 'node:path';
import { InputError } from '@gamemark/engine';
import type { Entry, Language, Source } from './language.ts';
import { LANGUAGE_TABLE } from './languages/index.ts';
import { isAside, neededBy } from './needs.ts';
import { readSources, stemOf } from './sources.ts';
import type { BuildRequest } from './workshop-types.ts';

const MAX_CANDIDATES = 40;
const MAX_ATTEMPTS = 3;

export interface RankedEntry extends Entry {
  merit: number;
}

/** The likeliest files to start the program. There are several only when nothing tells them apart. */
export function chooseEntries(request: BuildRequest): Entry[] {
  const ranked = rankEntries(request);
  return ranked.filter(({ merit }) => merit === ranked[0]?.merit).slice(0, MAX_ATTEMPTS);
}

/** Every file that could start the program, the likeliest first. Only the request's own, if it names one. */
export function rankEntries(request: BuildRequest): RankedEntry[] {
  const hints = request.entryHints.map((hint) => hint.toLowerCase());
  // The handout's prompts tell the game from another program that also reads input.
  const phrases = [
    ...hints,
    ...(request.samples ?? request.prompts).flatMap((text) => text.toLowerCase().match(/[a-z]{4,}/g) ?? []),
  ];
  const ranked = Object.values(LANGUAGE_TABLE)
    .flatMap((language) => candidates(language, readSources(request, language), hints, request.entry))
    .map((entry, _, all) => ({
      ...entry,
      merit:
        merit(entry, all, [...new Set(phrases)]) +
        nameMerit(entry.source.path, hints) +
        (request.languages.includes(entry.language.id) ? 30 : 0),
    }));
  if (request.entry !== undefined && ranked.length === 0)
    throw new InputError(`--entry names ${request.entry}, but there is no such source file.`);
  return ranked.sort((a, b) => b.merit - a.merit || a.source.path.localeCompare(b.source.path, 'en'));
}

function candidates(
  language: Language,
  sources: Source[],
  hints: readonly string[],
  named?: string,
): Entry[] {
  const wanted = sources.filter(({ path }) => path === (named ?? path));
  const mains = wanted.filter(language.hasMain);
  // A header alone says nothing of the language.
  const others = wanted.filter((source) => !mains.includes(source) && !/\.h\w*$/i.test(source.path));
  const byName = (a: Source, b: Source): number => nameMerit(b.path, hints) - nameMerit(a.path, hints);
  return (mains.length > 0 ? mains : others)
    .sort(byName)
    .slice(0, MAX_CANDIDATES)
    .map((source) => ({ language, source, sources, needed: neededBy([source], sources, language) }));
}

function merit(
  { language, source, needed }: Entry,
  all: readonly Entry[],
  phrases: readonly string[],
): number {
  const code = needed.map((file) => file.code).join('\n');
  const lowerCode = code.toLowerCase();
  const starts = (other: Entry): boolean => other.needed.includes(source) && !needed.includes(other.source);
  const isPart = all.some((other) => starts(other) && !isAside(other.source.path));
  return (
    (language.hasMain(source) ? 20 : 0) +
    (language.habits.readsInput.test(code) ? 40 : 0) +
    (24 * phrases.filter((phrase) => lowerCode.includes(phrase)).length) / Math.max(phrases.length, 1) -
    (isPart ? 3 : 0)
  );
}

function nameMerit(path: string, hints: readonly string[]): number {
  const stem = stemOf(path).toLowerCase().replace(/[_ -]/g, '');
  const depth = posix.dirname(path) === '.' ? 0 : path.split('/').length - 1;
  const fit = [
    [hints.includes(stem), 10],
    [/^(main|app|index|run|play|game|driver|program)$/.test(stem), 9],
    [hints.some((hint) => stem.includes(hint)), 5],
  ] as const;
  return (fit.find(([isMet]) => isMet)?.[1] ?? 0) - (isAside(path) ? 25 : 0) - depth / 10;
}
