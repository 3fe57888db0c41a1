import { languagesOf, loadAssignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { type Assignment, rubricOf, suggest } from '@gamemark/games';
import type { Runner } from '@gamemark/runner';
import { LANGUAGE_NAMES } from '@gamemark/runner/program';
import { terminalOf } from '@gamemark/terminal/layout';
import { count, plainText } from '@gamemark/terminal/safe-text';
import { totalOf } from '../marking/score/score.ts';
import { FORMATS } from '../publish/formats.ts';
import { outlineOf } from '../publish/text/outline.ts';
import type { Result } from '../store/result.ts';
import { type Checked, checkHandIn } from './check-hand-in.ts';
import type { CheckOptions } from './student-arguments.ts';

export async function runCheck(options: CheckOptions, runner: Runner): Promise<void> {
  const assignment = await loadAssignment(options.assignment);
  rejectMistakes(options, assignment);
  const checkOnce = async (): Promise<void> =>
    print(await showingProgress(checkHandIn(assignment, options, runner)), assignment, options);
  await (options.watch ? keepChecking(options.path ?? '.', checkOnce) : checkOnce());
}

function rejectMistakes({ only }: CheckOptions, assignment: Assignment): void {
  const ids = rubricOf(assignment).map(({ id }) => id);
  if (only !== undefined && !ids.includes(only))
    throw new InputError(`This assignment has no check "${only}". ${suggest(only, ids)}`);
}

async function showingProgress(checking: Promise<Checked>): Promise<Checked> {
  const { stderr } = process;
  if (!stderr.isTTY) return checking;
  stderr.write('Checking your program…\r');
  return checking.finally(() => stderr.clearLine(0));
}

async function print(
  { result: whole, files }: Checked,
  assignment: Assignment,
  { only, format, full }: CheckOptions,
): Promise<void> {
  const noted = { ...whole, notes: [...whole.notes, ...gradingNotes(whole, assignment)] };
  const result = only === undefined ? noted : narrowed(whole, only);
  const style = {
    ...terminalOf(process.stdout),
    title: assignment.title,
    files,
    encoding: assignment.encoding,
    brief: !full && only === undefined,
  };
  process.stdout.write(await FORMATS[format](result, style));
  process.exitCode = exitCodeOf(result);
}

/** Where `grade` will differ from this check. */
function gradingNotes({ language }: Result, assignment: Assignment): string[] {
  const notes = Object.values(assignment.manual).map(
    ({ title, points }) => `Your instructor marks this by hand, for ${count(points, 'more point')}: ${title}`,
  );
  if (language && !assignment.languages.includes(language))
    notes.push(
      `This program is in ${LANGUAGE_NAMES[language]}, but the assignment asks for ${languagesOf(assignment)}. If you hand it in, it gets no grade until your instructor has looked at it.`,
    );
  return notes;
}

/** One check, with the check that blocks it if there is one. */
function narrowed(result: Result, id: string): Result {
  const blocker = outlineOf(result).problems.find(({ blocked }) =>
    blocked.some((each) => each.id === id),
  )?.check;
  const checks = result.checks.filter((each) => each.id === id || each === blocker);
  const score = totalOf(checks.map((each) => each.score));
  return { ...result, checks, score, maxScore: totalOf(checks.map((each) => each.maxScore)), notes: [] };
}

function exitCodeOf({ status, checks }: Result): number {
  if (status === 'error' || checks.some((each) => each.status === 'error')) return 3;
  return checks.every((each) => each.status === 'pass' || each.status === 'not-applicable') ? 0 : 1;
}

async function keepChecking(path: string, checkOnce: () => Promise<void>): Promise<void> {
  const { runOnEachSave } = await import('./watch.ts');
  let isFirst = true;
  await runOnEachSave(path, async () => {
    console.clear();
    try {
      await checkOnce();
    } catch (error) {
      // Later on, a file may be missing or half written only for a moment.
      if (isFirst || !(error instanceof InputError)) throw error;
      process.stderr.write(`${plainText(error.message)}\n`);
    }
    isFirst = false;
    process.stderr.write('\nSave a file to check again. Press Ctrl-C to stop.\n');
  });
}
