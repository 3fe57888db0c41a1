import {
  type Assignment,
  assignmentFile,
  classroomSecrets,
  type HangmanAssignment,
  inheritedRules,
  loadAssignment,
  type MastermindAssignment,
  rubricOf,
  startReferenceGame,
} from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import { consoleProgram } from '../converse/console-program.ts';
import { play } from '../job/play.ts';
import { explanationText } from '../report/explanation-text.ts';
import { feedbackText } from '../report/feedback-text.ts';
import { count, plainLine } from '../report/plain-text.ts';
import { INHERITED } from '../report/rubric-text.ts';
import { indent, type Pen, penFor, terminalOf, wrap } from '../report/terminal.ts';
import { markSample } from '../sample/compare-sample.ts';
import { cellText } from '../sample/sample-text.ts';
import { totalOf } from '../score/score.ts';
import { checkHandIn } from './check-hand-in.ts';
import { type OwnProgram, openOwnWorkshop } from './own-workshop.ts';
import { solutionOf } from './solution.ts';

interface Outcome {
  isFine: boolean;
  summary: string;
  details?: string[];
}

type GameAssignment = MastermindAssignment | HangmanAssignment;

export async function validate(options: OwnProgram & { assignment: string }): Promise<void> {
  const assignment = await loadAssignment(options.assignment);
  const file = assignmentFile(options.assignment);
  const pen = penFor(terminalOf(process.stdout));
  const say = (mark: string, text: string, details: string[] = []): void => {
    const [first, ...more] = wrap(plainLine(text), pen.width - 2);
    process.stdout.write(`${[`${mark} ${first}`, ...indent([...more, ...details], 2)].join('\n')}\n`);
  };
  const report = ({ isFine, summary, details }: Outcome): void => {
    say(isFine ? pen.green('✓') : pen.red('✗'), summary, details);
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
  if (assignment.game !== 'dialogues') {
    for (const outcome of await checkSamples(assignment, pen)) report(outcome);
    report(await checkReferenceGame(assignment, pen));
  }
  const solution = solutionOf(file, options);
  if (solution) report(await checkSolution(assignment, { ...options, ...solution }, pen));
  else
    say(
      '-',
      'No solution was graded. Put yours in a "solution" folder beside the file, or name it after the assignment.',
    );
}

function checkSamples(assignment: GameAssignment, pen: Pen): Promise<Outcome[]> {
  return Promise.all(
    assignment.samples.map(async (sample) => {
      const wrong = (await markSample(assignment, sample)).filter(({ marks }) => marks.length > 0);
      const isFine = wrong.length === 0;
      return {
        isFine,
        summary: `The dialogue "${sample.name}" ${isFine ? 'obeys' : 'breaks'} the file's rules and wording.`,
        details: wrong.flatMap((cell) => cellText(cell, pen)),
      };
    }),
  );
}

/** Some wordings cannot be read back, such as a miss that holds the words of a hit. Better to know before a class does. */
async function checkReferenceGame(assignment: GameAssignment, pen: Pen): Promise<Outcome> {
  const program = consoleProgram((launch) => startReferenceGame(assignment, seededRandom(-launch)));
  const words = assignment.game === 'hangman' ? (assignment.words ?? classroomSecrets()) : [];
  const files = [{ path: 'words.txt', bytes: Buffer.from(words.join('\n')) }];
  const { verdicts } = await play({ assignment, files, isFinal: false, seed: 1 }, program);
  const [id, verdict] =
    Object.entries(verdicts).find(([, { status }]) => status === 'fail' || status === 'undecided') ?? [];
  if (!verdict) return { isFine: true, summary: 'A game that follows the file passes every check of play.' };
  return {
    isFine: false,
    summary: `A game that follows the file does not pass "${id}". Make sure that no two lines can be mistaken for each other.`,
    details: explanationText({ ...verdict, hint: undefined }, pen),
  };
}

async function checkSolution(
  assignment: Assignment,
  solution: OwnProgram & { assignment: string },
  pen: Pen,
): Promise<Outcome> {
  const workshop = await openOwnWorkshop(solution);
  const { result } = await checkHandIn(withNothingHidden(assignment), solution, workshop).finally(() =>
    workshop.close(),
  );
  if (result.status === 'error') throw new Error(result.reasons.join(' '));
  const score = `${result.score}/${result.maxScore}`;
  const untried = result.checks.filter(({ status }) => status === 'not-applicable');
  if (result.checks.every((check) => check.status === 'pass' || untried.includes(check))) {
    const details = [...new Set(untried.map(({ message }) => message))].flatMap((message) => {
      const ids = untried.filter((check) => check.message === message).map(({ id }) => id);
      return wrap(plainLine(`Not tried: ${ids.join(', ')}. ${message}`), pen.width - 2);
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

function withNothingHidden(assignment: Assignment): Assignment {
  if (assignment.game !== 'dialogues') return assignment;
  return {
    ...assignment,
    dialogues: assignment.dialogues.map((dialogue) => ({ ...dialogue, hidden: false })),
  };
}
