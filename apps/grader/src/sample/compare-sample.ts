import type {
  Assignment,
  DialoguesAssignment,
  HangmanAssignment,
  MarkedDialogue,
  MastermindAssignment,
  SampleDialogue,
} from '@gamemark/assignments';
import type { Program } from '../converse/conversation.ts';
import type { Step } from '../dialect/step.ts';
import type { ComparedTurn } from '../dialogues/compare.ts';
import { playAndCompare } from '../dialogues/judge-dialogues.ts';
import { readable } from '../dialogues/tokens.ts';
import type { SubmissionFile } from '../intake/submission.ts';
import type { Turn } from '../referee/game.ts';
import { findWords } from '../referee/hangman/word-sources.ts';
import type { Finding, Follower } from './follower.ts';
import { hangmanFollower } from './hangman.ts';
import { mastermindFollower } from './mastermind.ts';
import { asideOf, type Cell, cellOf, type Mark, type Pair } from './pairs.ts';
import { readSample, stepsOf, typeSample } from './play-sample.ts';

type GameAssignment = MastermindAssignment | HangmanAssignment;

/** A program beside a sample, with the differences that no other secret explains marked. */
export async function compareWithSample(
  assignment: Assignment,
  sample: SampleDialogue,
  program: Program,
  files: readonly SubmissionFile[],
): Promise<Pair[]> {
  if (assignment.game === 'dialogues') return compareWithDialogue(assignment, sample, program);
  const model = await readSample(assignment, sample.text, followerFor(assignment, [], sample.secret));
  const yours = await typeSample(assignment, program, followerFor(assignment, files, null), model.inputs);
  return model.games.flatMap((theirs, index) => {
    const game = yours.games[index];
    const cells = (steps: readonly Step[] = []): Cell[] =>
      steps.map((step) => markedCell(step, yours.findings));
    const turns = cells(game?.turns);
    const last = game?.turns.at(-1);
    const isFine = turns.at(-1)?.marks.length === 0;
    if (isFine && last?.isOver && turns.length < theirs.turns.length) {
      turns.push(asideOf('Your game is over sooner, as its secret is another.'));
    } else if (isFine && !last?.isOver && theirs.turns.at(-1)?.isOver) {
      turns.push(asideOf('Your game goes on, as its secret is another.'));
    }
    const plain = (steps: readonly Step[] = []): Cell[] => steps.map((step) => cellOf(step));
    return [
      ...paired(plain(theirs.opening), cells(game?.opening)),
      ...paired(plain(theirs.turns), turns),
      ...paired(plain(theirs.farewell), cells(game?.farewell)),
    ];
  });
}

/** A game's sample dialogue, marked where it breaks the assignment's own rules or wording. */
export async function markSample(
  assignment: GameAssignment,
  { text, secret }: SampleDialogue,
): Promise<Cell[]> {
  const { games, findings } = await readSample(assignment, text, followerFor(assignment, [], secret));
  return games.flatMap(stepsOf).map((step) => markedCell(step, findings));
}

function followerFor(
  assignment: GameAssignment,
  files: readonly SubmissionFile[],
  secret: string | null,
): Follower<Turn> {
  return assignment.game === 'hangman'
    ? hangmanFollower(assignment, findWords(files, assignment.encoding), secret)
    : mastermindFollower(assignment, secret);
}

function markedCell(step: Step, findings: readonly Finding[]): Cell {
  const cell = cellOf(step);
  const marks = findings
    .filter((finding) => finding.step === step)
    .map(({ note, on }): Mark => {
      const wanted = on?.trim().split('\n').at(-1)?.toLowerCase();
      const line = wanted ? cell.lines.findLastIndex((text) => text.toLowerCase().includes(wanted)) : -1;
      return line < 0 ? { note } : { note, line };
    });
  return { ...cell, marks };
}

function paired(sample: Cell[], yours: Cell[]): Pair[] {
  const length = Math.max(sample.length, yours.length);
  return Array.from({ length }, (_, index) => ({ sample: sample[index], yours: yours[index] }));
}

async function compareWithDialogue(
  assignment: DialoguesAssignment,
  { name }: SampleDialogue,
  program: Program,
): Promise<Pair[]> {
  const dialogue = assignment.dialogues.find(({ id }) => id === name) as MarkedDialogue;
  const { turns, badEnding } = (await playAndCompare(assignment, dialogue, program)).comparison;
  const pairs = turns.map((turn) => ({
    sample: cellOf({ typed: turn.typed, text: readable(turn.expected) }),
    yours:
      turn.printed === undefined
        ? undefined
        : cellOf({ typed: turn.typed, text: turn.printed }, marksOf(turn)),
  }));
  if (badEnding) pairs.findLast(({ yours }) => yours)?.yours?.marks.push({ note: badEnding });
  return pairs;
}

function marksOf({ mismatch }: ComparedTurn): Mark[] {
  if (!mismatch) return [];
  const { expected, printed } = mismatch;
  if (!expected) return [{ note: 'should not be here', line: printed?.line }];
  return [{ note: `${printed ? 'should say' : 'missing'}: ${expected.text}`, line: printed?.line }];
}
