import { posix } from 'node:path';
import { InputError } from '@gamemark/engine';
import type { BuildRequest } from './build/built.ts';
import type { EntryPoint, Language, Source } from './build/language.ts';
import { isAside, neededBy } from './build/needed-sources.ts';
import { readSources, stemOf } from './build/sources.ts';
import { LANGUAGE_TABLE } from './languages/table.ts';

const MAX_CANDIDATES = 40;
const MAX_ATTEMPTS = 3;

/** What speaks for a file as the entry point. Its code outweighs its name, which students choose freely. */
const MERIT = { readsInput: 40, allowedLanguage: 30, allPhrases: 24, hasMain: 20, startedByAnother: -3 };
const NAME_MERIT = { hinted: 10, usualForMain: 9, holdsHint: 5, testOrOldCopy: -25, eachFolderDown: -0.1 };

export interface RankedEntryPoint extends EntryPoint {
  merit: number;
}

/** The likeliest files to start the program. There are several only when nothing tells them apart. */
export function chooseEntries(request: BuildRequest): EntryPoint[] {
  const ranked = rankEntries(request);
  return ranked.filter(({ merit }) => merit === ranked[0]?.merit).slice(0, MAX_ATTEMPTS);
}

/** Every file that could start the program, the likeliest first. Only the request's own, if it names one. */
export function rankEntries(request: BuildRequest): RankedEntryPoint[] {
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
        (request.languages.includes(entry.language.id) ? MERIT.allowedLanguage : 0),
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
): EntryPoint[] {
  const wanted = sources.filter(({ path }) => path === (named ?? path));
  const mains = wanted.filter(language.hasMain);
  // A header could be C or C++, so it is never a candidate by itself.
  const others = wanted.filter((source) => !mains.includes(source) && !/\.h\w*$/i.test(source.path));
  const byName = (a: Source, b: Source): number => nameMerit(b.path, hints) - nameMerit(a.path, hints);
  return (mains.length > 0 ? mains : others)
    .sort(byName)
    .slice(0, MAX_CANDIDATES)
    .map((source) => ({ language, source, sources, needed: neededBy([source], sources, language) }));
}

function merit(
  { language, source, needed }: EntryPoint,
  all: readonly EntryPoint[],
  phrases: readonly string[],
): number {
  const code = needed.map((file) => file.code).join('\n');
  const lowerCode = code.toLowerCase();
  const found = phrases.filter((phrase) => lowerCode.includes(phrase));
  const starts = (other: EntryPoint): boolean =>
    other.needed.includes(source) && !needed.includes(other.source);
  const isPart = all.some((other) => starts(other) && !isAside(other.source.path));
  return (
    (language.hasMain(source) ? MERIT.hasMain : 0) +
    (language.habits.readsInput.test(code) ? MERIT.readsInput : 0) +
    (MERIT.allPhrases * found.length) / Math.max(phrases.length, 1) +
    (isPart ? MERIT.startedByAnother : 0)
  );
}

function nameMerit(path: string, hints: readonly string[]): number {
  const stem = stemOf(path).toLowerCase().replace(/[_ -]/g, '');
  const depth = posix.dirname(path) === '.' ? 0 : path.split('/').length - 1;
  const fit = [
    [hints.includes(stem), NAME_MERIT.hinted],
    [/^(main|app|index|run|play|game|driver|program)$/.test(stem), NAME_MERIT.usualForMain],
    [hints.some((hint) => stem.includes(hint)), NAME_MERIT.holdsHint],
  ] as const;
  const place = (isAside(path) ? NAME_MERIT.testOrOldCopy : 0) + depth * NAME_MERIT.eachFolderDown;
  return (fit.find(([isMet]) => isMet)?.[1] ?? 0) + place;
}
