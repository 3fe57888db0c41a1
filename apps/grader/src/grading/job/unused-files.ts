// A file that we did not run may be the one that the student meant, and must not cost a final grade unseen.

import { isAllRight } from '@gamemark/referee';
import type { EntryPoint } from '@gamemark/runner';
import { isNotebook, isSource, type SubmissionFile, textOf } from '@gamemark/runner/files';
import { mayHoldProgram } from '../../intake/files/file-kinds.ts';
import { nameBeforeCopying } from '../../intake/files/renamed-files.ts';
import type { Findings, Remarks } from '../../store/findings.ts';
import type { Job } from './job.ts';

const MOST_NAMED = 5;

interface Search {
  tried: readonly { entry: EntryPoint }[];
  versions: readonly { entry: EntryPoint; playsGame: boolean }[];
  /** Files that could start the game, but that we had no compiler or no time for. */
  untried: readonly string[];
}

/** Gives the remarks on each version's findings. */
export function unusedFileRemarks(job: Job, search: Search): (findings: Findings) => Remarks {
  const { versions, untried } = search;
  const isGameFound = versions.some(({ playsGame }) => playsGame);
  const leftOut = [
    ...(job.leftOut ?? []),
    ...job.files.filter(cannotBeRun).map(({ path }) => path),
    ...untried,
  ];
  const holds =
    !isGameFound && leftOut.length > 0
      ? [`No source file does what the assignment asks, and Gamemark did not run ${listed(leftOut)}.`]
      : [];
  const doubts: string[] = [];
  if (isGameFound && untried.length > 0) doubts.push(`These programs were not tried: ${listed(untried)}.`);
  const copies = unusedCopies(search);
  if (copies.length > 0)
    doubts.push(`Another version of a file was handed in too, and was not used: ${listed(copies)}.`);
  // No other file could score better than one that fails nothing.
  return ({ verdicts }) =>
    isAllRight(verdicts) ? { holds, notes: doubts } : { holds: [...holds, ...doubts] };
}

function cannotBeRun(file: SubmissionFile): boolean {
  return isNotebook(file.path) ? textOf(file) === '' : mayHoldProgram(file.path) && !isSource(file.path);
}

/** Such as `Row (1).java`, where the program was built with a `Row.java` that differs from it. */
function unusedCopies({ tried, versions }: Search): string[] {
  const used = new Set(tried.flatMap(({ entry }) => entry.needed));
  const copies = versions.flatMap(({ entry: { needed, sources } }) => {
    const codeByName = new Map(needed.map(({ path, code }) => [nameBeforeCopying(path), code]));
    return sources.filter(
      (source) =>
        !used.has(source) && (codeByName.get(nameBeforeCopying(source.path)) ?? source.code) !== source.code,
    );
  });
  return [...new Set(copies.map(({ path }) => path))];
}

function listed(paths: readonly string[]): string {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
  return paths.slice(0, MOST_NAMED).join(', ') + more;
}
