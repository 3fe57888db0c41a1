// What an output folder knows of the runs so far: whose it is, and with which options.

import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { builtInNames } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import type { Assignment } from '@gamemark/games';
import { checksKey } from './assignment-keys.ts';
import type { FoundFolder } from './earlier-results.ts';
import type { GradeOptions } from './options.ts';
import type { OutFolder } from './out-folder.ts';
import type { Remembered } from './remembered-options.ts';
import type { Notice } from './result.ts';
import { loadState, loadWithBackup, saveWithBackup } from './state.ts';

/** Enough to tell an assignment from the next week's. */
interface AssignmentIdentity {
  name: string;
  title: string;
  file: string;
  checks: string;
}

export interface RunState {
  game?: Assignment['game'];
  assignment?: Partial<AssignmentIdentity>;
  options?: Remembered;
  /** What the last download held that was not graded. */
  notices?: Notice[];
  /** When the last `--fresh` began, so that one that was cut short can be finished. */
  freshSince?: number;
  isFreshUnfinished?: boolean;
}

const RUN_STATE = 'run.json';
/** Format 1 listed the `--adjust` files here, by their absolute paths. */
const ADJUST_FILES = 'adjust-files.json';

export function loadRunState({ out, earlier, damage }: FoundFolder): RunState {
  const { data, isFromBackup } = loadWithBackup<RunState>(out, RUN_STATE);
  if (isFromBackup) damage.push(`${RUN_STATE} was restored from its backup.`);
  if (!data && earlier.hasRun)
    damage.push(
      `${RUN_STATE} held the remembered options. Give again any that you used, such as --due or --adjust.`,
    );
  if (data?.assignment) return data;

  const files = loadState<string[]>(out, ADJUST_FILES) ?? [];
  for (const path of files.filter((each) => !existsSync(each)))
    damage.push(`${path} was given to --adjust before, and is gone. If it has moved, give it again.`);
  const adjust = files.filter(existsSync).map((path) => relative(out.root, path));
  return { ...data, assignment: { name: earlier.assignment }, options: { adjust } };
}

export function saveRunState(out: OutFolder, state: RunState): void {
  saveWithBackup(out, RUN_STATE, state);
}

export function identityOf(
  assignment: Assignment,
  { assignment: typed, out }: GradeOptions,
): AssignmentIdentity {
  const { name, title } = assignment;
  const file = builtInNames().includes(typed)
    ? typed
    : relative(out, typed.replace(/assignment\.ya?ml$/, '.'));
  return { name, title, file, checks: checksKey(assignment) };
}

/** Excusals, marks and options are one assignment's, and must not carry over to the next. */
export function refuseOtherAssignment(state: RunState, assignment: Assignment, options: GradeOptions): void {
  const { game = assignment.game, assignment: before = {} } = state;
  if (game !== assignment.game)
    throw new InputError(`${options.out} holds the grades of a ${game} assignment. Choose another --out.`);
  const now = identityOf(assignment, options);
  const hasChanged = (key: keyof AssignmentIdentity): boolean => (before[key] ?? now[key]) !== now[key];
  // Two labs may both be called "lab". Then their checks differ, and their titles or their files too.
  const isAnother =
    hasChanged('name') || (hasChanged('checks') && (hasChanged('title') || hasChanged('file')));
  if (!isAnother || options.renamed) return;
  const what = hasChanged('name')
    ? `"${before.name}", but this assignment is "${now.name}"`
    : `"${before.title}", but this assignment has other checks and another ${hasChanged('title') ? 'title' : 'file'}`;
  throw new InputError(
    `${options.out} holds the grades of ${what}. Choose another --out. If it is the same assignment, renamed on purpose, add --renamed once.`,
  );
}
