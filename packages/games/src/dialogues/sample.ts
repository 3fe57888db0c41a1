import type { SampleDialogue } from '@gamemark/referee';
import { cellOf, type Mark, type Pair } from '@gamemark/referee/sample';
import type { Program } from '@gamemark/runner/program';
import type { DialoguesAssignment, MarkedDialogue } from './assignment/spec.ts';
import type { ComparedTurn } from './referee/compare.ts';
import { playAndCompare } from './referee/referee.ts';
import { readable } from './referee/tokens.ts';

export async function compareWithSample(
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
