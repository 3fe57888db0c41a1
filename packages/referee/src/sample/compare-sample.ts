import type { PlaySpec } from '@gamemark/engine';
import type { SubmissionFile } from '@gamemark/runner/files';
import type { Program } from '@gamemark/runner/program';
import type { SampleDialogue } from '../checks/settings.ts';
import { lineHolding, type Remark } from '../judges/excerpt.ts';
import { stepsOf, type Turn } from '../play/game-record.ts';
import type { Step } from '../reading/step.ts';
import { asideOf, type Cell, cellOf, type Mark, type Pair } from './pairs.ts';
import { type Followed, readSample, typeSample } from './play-sample.ts';
import type { SampleReader } from './sample-reader.ts';

/** How a game's samples are compared with a program, and with the assignment's own rules. */
export interface SampleComparison<Spec> {
  compareWithSample(
    spec: Spec,
    sample: SampleDialogue,
    program: Program,
    files: readonly SubmissionFile[],
  ): Promise<Pair[]>;
  markSample?(spec: Spec, sample: SampleDialogue): Promise<Cell[]>;
}

/** `secret` is the first game's, where it is known. */
type ReaderFor<Spec> = (
  spec: Spec,
  files: readonly SubmissionFile[],
  secret: string | null,
) => SampleReader<Turn>;

/** For a game of chance, in which only the differences that no other secret explains are marked. */
export function comparingByRules<Spec extends PlaySpec>(readerFor: ReaderFor<Spec>): SampleComparison<Spec> {
  return {
    async compareWithSample(spec, { text, secret }, program, files) {
      const model = await readSample(spec, text, readerFor(spec, [], secret));
      return sideBySide(model, await typeSample(spec, program, readerFor(spec, files, null), model.inputs));
    },
    async markSample(spec, { text, secret }) {
      const { games, remarks } = await readSample(spec, text, readerFor(spec, [], secret));
      return games.flatMap(stepsOf).map((step) => markedCell(step, remarks));
    },
  };
}

function sideBySide(model: Followed, yours: Followed): Pair[] {
  return model.games.flatMap((theirs, index) => {
    const game = yours.games[index];
    const cells = (steps: readonly Step[] = []): Cell[] =>
      steps.map((step) => markedCell(step, yours.remarks));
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

function markedCell(step: Step, remarks: readonly Remark[]): Cell {
  const cell = cellOf(step);
  const marks = remarks
    .filter((remark) => remark.step === step)
    .map(({ note, on }): Mark => {
      const line = lineHolding(cell.lines, on);
      return line < 0 ? { note } : { note, line };
    });
  return { ...cell, marks };
}

function paired(sample: Cell[], yours: Cell[]): Pair[] {
  const length = Math.max(sample.length, yours.length);
  return Array.from({ length }, (_, index) => ({ sample: sample[index], yours: yours[index] }));
}
