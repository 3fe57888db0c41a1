import { assignmentFile, inheritedRules, loadAssignment } from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import { type Assignment, gameOf, type ReferenceGame, rubricOf } from '@gamemark/games';
import { consoleProgram } from '@gamemark/runner/program';
import { indent, type TextStyle, terminalOf, textStyle, wrap } from '@gamemark/terminal/layout';
import { count, plainLine } from '@gamemark/terminal/safe-text';
import { play } from '../grading/job/play.ts';
import { totalOf } from '../marking/score/score.ts';
import { explanationText } from '../publish/text/explanation-text.ts';
import { feedbackText } from '../publish/text/feedback-text.ts';
import { INHERITED } from '../publish/text/rubric-text.ts';
import { cellText } from '../publish/text/sample-text.ts';
import { checkHandIn } from './check-hand-in.ts';
import { type OwnProgram, openOwnRunner } from './own-runner.ts';
import { solutionOf } from './solution.ts';

interface Outcome {
  isFine: boolean;
  summary: string;
  details?: string[];
}

export async function validate(options: OwnProgram & { assignment: string }): Promise<void> {
  const assignment = await loadAssignment(options.assignment);
  const file = assignmentFile(options.assignment);
  const style = textStyle(terminalOf(process.stdout));
  const say = (mark: string, text: string, details: string[] = []): void => {
    const [first, ...more] = wrap(plainLine(text), style.width - 2);
    process.stdout.write(`${[`${mark} ${first}`, ...indent([...more, ...details], 2)].join('\n')}\n`);
  };
  const report = ({ isFine, summary, details }: Outcome): void => {
    say(isFine ? style.green('✓') : style.red('✗'), summary, details);
    if (!isFine) process.exitCode = 1;
  };

  const checks = rubricOf(assignment);
  const points = totalOf([...checks, ...Object.values(assignment.manual)].map((item) => item.points));
  report({
    isFine: true,
    summary: `The file has no mistakes: ${count(checks.length, 'check')}, ${count(points, 'point')}.`,
  });
  const inherited = await inheritedRules(options.assignment, assignment);
  if (inherited.length > 0) say('-', INHERITED, inherited.map(plainLine));
  const { reference } = gameOf(assignment);
  for (const outcome of await checkSamples(assignment, style)) report(outcome);
  if (reference) report(await checkReferenceGame(reference, assignment, style));
  const solution = solutionOf(file, options);
  if (solution) report(await checkSolution(assignment, { ...options, ...solution }, style));
  else
    say(
      '-',
      'No solution was graded. Put yours in a "solution" folder beside the file, or name it after the assignment.',
    );
}

async function checkSamples(assignment: Assignment, style: TextStyle): Promise<Outcome[]> {
  const { markSample } = await gameOf(assignment).loadSample();
  if (!markSample) return [];
  return Promise.all(
    assignment.samples.map(async (sample) => {
      const wrong = (await markSample(assignment, sample)).filter(({ marks }) => marks.length > 0);
      const isFine = wrong.length === 0;
      return {
        isFine,
        summary: `The dialogue "${sample.name}" ${isFine ? 'obeys' : 'breaks'} the file's rules and wording.`,
        details: wrong.flatMap((cell) => cellText(cell, style)),
      };
    }),
  );
}

/** Some wordings cannot be read back, such as a miss that holds the words of a hit. Better to know before a class does. */
async function checkReferenceGame(
  reference: ReferenceGame<Assignment>,
  assignment: Assignment,
  style: TextStyle,
): Promise<Outcome> {
  const program = consoleProgram((launch) => reference.start(assignment, seededRandom(-launch)));
  const files = reference.files?.(assignment) ?? [];
  const { verdicts } = await play({ assignment, files, isFinal: false, seed: 1 }, program);
  const [id, verdict] =
    Object.entries(verdicts).find(([, { status }]) => status === 'fail' || status === 'undecided') ?? [];
  if (!verdict) return { isFine: true, summary: 'A game that follows the file passes every check of play.' };
  return {
    isFine: false,
    summary: `A game that follows the file does not pass "${id}". Make sure that no two lines can be mistaken for each other.`,
    details: explanationText({ ...verdict, hint: undefined }, style),
  };
}

async function checkSolution(
  assignment: Assignment,
  solution: OwnProgram & { assignment: string },
  style: TextStyle,
): Promise<Outcome> {
  const runner = await openOwnRunner(solution);
  const shown = gameOf(assignment).withHidden?.(assignment, 'shown') ?? assignment;
  const { result } = await checkHandIn(shown, solution, runner).finally(() => runner.close());
  if (result.status === 'error') throw new Error(result.reasons.join(' '));
  const score = `${result.score}/${result.maxScore}`;
  const untried = result.checks.filter(({ status }) => status === 'not-applicable');
  if (result.checks.every((check) => check.status === 'pass' || untried.includes(check))) {
    const details = [...new Set(untried.map(({ message }) => message))].flatMap((message) => {
      const ids = untried.filter((check) => check.message === message).map(({ id }) => id);
      return wrap(plainLine(`Not tried: ${ids.join(', ')}. ${message}`), style.width - 2);
    });
    return { isFine: true, summary: `The solution earns full marks: ${score}.`, details };
  }
  const problems = { ...result, checks: result.checks.filter(({ status }) => status !== 'pass') };
  const feedback = feedbackText(problems, { ...terminalOf(process.stdout), title: assignment.title });
  return {
    isFine: false,
    summary: `The solution must pass every check, but earns ${score}.`,
    details: ['', ...feedback.trimEnd().split('\n')],
  };
}
