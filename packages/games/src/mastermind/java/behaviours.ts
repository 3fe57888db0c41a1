import { skipped, type Verdict } from '@gamemark/referee';
import { notCalled } from '@gamemark/referee/java';
import type { JavaClass } from '@gamemark/runner/class-files';
import { type Behaviour, OF_GAME, OF_ROW } from '../assignment/java-behaviours.ts';
import { testRandomRow, testRowFromArray } from './constructors.ts';
import { testBuildsRows, testPlaysGame, testReadsGuess } from './game-class.ts';
import { testColorCounts, testColorInHole, testRowEquality, testRowText } from './methods.ts';
import { type RowInspection, Rows } from './rows.ts';
import { testScoring } from './scoring.ts';
import { testNoMutators, testOneArray } from './state.ts';

type Tested = Partial<Record<Behaviour, Verdict>>;

export async function testClasses(
  inspection: RowInspection,
  subjects: ReadonlyMap<string, JavaClass>,
): Promise<Tested> {
  const { codebase, assignment } = inspection;
  const [row] = OF_ROW.flatMap((behaviour) => subjects.get(behaviour) ?? []);
  const [game] = OF_GAME.flatMap((behaviour) => subjects.get(behaviour) ?? []);
  const requirements = Object.entries(assignment.java.requirements);
  const askedBy = (wanted: readonly Behaviour[]) =>
    requirements.find(([, { behaviour }]) => wanted.some((each) => each === behaviour));
  const rowClass = askedBy(OF_ROW)?.[1].class;
  const [rowId] = requirements.find(([, requirement]) => requirement.class === rowClass) ?? [];
  const withoutRow = rowId ? skipped(rowId) : undefined;
  const [constructorId] = askedBy(['row-from-array']) ?? [];
  return {
    ...(row && (await testRow(new Rows(inspection, row), constructorId))),
    ...(game && {
      'plays-game': testPlaysGame(codebase, game, row),
      'reads-guess': testReadsGuess(codebase, game),
      'builds-rows': row ? testBuildsRows(codebase, game, row) : withoutRow,
    }),
  };
}

async function testRow(rows: Rows, constructorId: string | undefined): Promise<Tested> {
  const made: Tested = {
    'one-array': testOneArray(rows.subject),
    'random-row': await testRandomRow(rows),
    'row-from-array': await testRowFromArray(rows),
  };
  if (!rows.canMake) {
    const charged = ['runs', 'perfect-count'].find((id) => rows.inspection.hasCharged(id));
    const blocker = made['row-from-array']?.status === 'fail' ? constructorId : charged;
    const blocked = blocker ? skipped(blocker) : notCalled('a constructor');
    return { ...Object.fromEntries(OF_ROW.map((behaviour) => [behaviour, blocked])), ...made };
  }
  const { verdicts, faulty } = await testScoring(rows);
  return {
    ...made,
    ...verdicts,
    'color-in-hole': await testColorInHole(rows, faulty),
    'color-counts': await testColorCounts(rows, faulty),
    'row-text': await testRowText(rows),
    'row-equality': await testRowEquality(rows),
    'no-mutators': await testNoMutators(rows),
  };
}
