// A hand-in may hold several programs: two versions of the game, a tester, another exercise. Names say
// little about which is meant, so each that could be the game is played.

import { gameOf } from '@gamemark/games';
import type { BuildRequest, EntryPoint, RankedEntryPoint, Runner } from '@gamemark/runner';
import { hasHabit, isAside, MissingToolchain, NO_SOURCE, rankEntries } from '@gamemark/runner';
import { type Findings, withRemarks } from '../../store/findings.ts';
import { type Attempt, buildFailed, gradeEntry } from './grade-entry.ts';
import type { Job } from './job.ts';
import { filesOf, sourcesOfOthers } from './own-files.ts';
import { unusedFileRemarks } from './unused-files.ts';

const MOST_TRIED = 12;
/** Two sources that share this much of their text are versions of one program. */
const LEAST_LIKENESS = 0.6;

interface Tried extends Attempt {
  entry: RankedEntryPoint;
}

/** The findings for each version of the game, the likeliest first. If none plays it, for the likeliest program. */
export async function gradeVersions(job: Job, request: BuildRequest, runner: Runner): Promise<Findings[]> {
  const entries = rankEntries(request);
  const tried: Tried[] = [];
  const untried: string[] = [];
  for (const entry of entries) {
    if (!isWorthTrying(entry, tried, job)) continue;
    const files = filesOf(entry, entries, job.files);
    const others = sourcesOfOthers(entry, entries);
    const own = { ...job, files: files.filter(({ path }) => !others.has(path)) };
    const attempt =
      tried.length < MOST_TRIED &&
      (await gradeEntry(own, { ...request, files }, entry, runner).catch((error: unknown) => {
        if (tried.length === 0 || !(error instanceof MissingToolchain)) throw error;
      }));
    if (attempt) tried.push({ ...attempt, entry });
    else untried.push(entry.source.path);
  }

  const versions = versionsAmong(tried);
  const remarks = unusedFileRemarks(job, { tried, versions, untried });
  const hasOtherEntries = versions.length > 1 || versions[0]?.entry !== entries[0] || job.entry !== undefined;
  const found =
    tried.length > 0 ? versions.map(({ findings }) => findings) : [buildFailed(job.assignment, NO_SOURCE)];
  return found.map((findings) => withRemarks({ ...findings, hasOtherEntries }, remarks));
}

function isWorthTrying(entry: RankedEntryPoint, tried: readonly Tried[], { assignment }: Job): boolean {
  const [first] = tried;
  if (!first || (entry.merit === first.entry.merit && !tried.some(isBuilt))) return true;
  const { language, source } = entry;
  const { mayReadNothing } = gameOf(assignment).programHints(assignment);
  if (!language.hasMain(source) || (!mayReadNothing && !hasHabit(entry, 'readsInput'))) return false;

  const isAllowed = (each: EntryPoint): boolean => assignment.languages.includes(each.language.id);
  const isCovered = ({ entry: game, playsGame }: Tried): boolean => {
    const isHelper = game.needed.includes(source);
    const isTester = entry.needed.includes(game.source) && isAside(source.path);
    return playsGame && (isHelper || isTester || (isAllowed(game) && !isAllowed(entry)));
  };
  return !tried.some(isCovered);
}

/** One that is too broken to play still counts if it is the likeliest, or much like one that plays. */
function versionsAmong(tried: readonly Tried[]): Tried[] {
  const games = tried.filter(({ playsGame }) => playsGame);
  const [best] = games;
  if (!best) {
    const likeliest = tried.filter(({ entry }) => entry.merit === tried[0]?.entry.merit);
    const chosen = likeliest.find(isBuilt) ?? likeliest[0];
    return chosen ? tried.filter((each) => each === chosen || areAlike(each.entry, chosen.entry)) : [];
  }
  const isBrokenVersion = (each: Tried): boolean =>
    (each.entry.merit > best.entry.merit && !isBuilt(each)) ||
    games.some(({ entry }) => areAlike(entry, each.entry));
  return [...games, ...tried.filter((each) => !each.playsGame && isBrokenVersion(each))];
}

function isBuilt({ findings }: Tried): boolean {
  return findings.verdicts.build?.status === 'pass';
}

function areAlike(one: EntryPoint, other: EntryPoint): boolean {
  const [some, others] = [wordPairsIn(one), wordPairsIn(other)];
  const shared = [...some].filter((pair) => others.has(pair)).length;
  return shared > 0 && shared >= LEAST_LIKENESS * Math.max(some.size, others.size);
}

function wordPairsIn({ source }: EntryPoint): Set<string> {
  const words = source.code.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}
