import { type Assignment, rubricOf } from '@gamemark/games';
import type { ClassList } from '../intake/class-list.ts';
import { totalOf } from '../marking/score/score.ts';
import { type Cell, csvText, forSpreadsheet } from '../marking/spreadsheet/cells.ts';
import { hasGrade, type Result } from '../store/result.ts';
import { safeJson } from './text/json.ts';
import { standingOf } from './text/standing.ts';

const FIRST_COLUMNS = ['id', 'name', 'status', 'score', 'maxScore', 'percent', 'late', 'reasons'];

/** In pieces, a student to each. */
export function* resultsJson(results: readonly Result[], { name }: Assignment): Generator<string> {
  yield `{\n"schema": 1,\n"assignment": ${safeJson(name).trim()},\n"submissions": [\n`;
  for (const [index, result] of results.entries())
    yield `${index > 0 ? ',\n' : ''}${safeJson(result).trim()}`;
  yield '\n]\n}\n';
}

/** A row for each submission. The score is empty until it is final. */
export function gradesCsv(results: readonly Result[], assignment: Assignment): string {
  const items = [...rubricOf(assignment).map(({ id }) => id), ...Object.keys(assignment.manual)];
  const header = [...FIRST_COLUMNS, ...items, 'adjustments'];
  return forSpreadsheet(csvText([header, ...results.map(gradesRow)]));
}

/** What became of each entry of the downloads. */
export function intakeCsv(account: ClassList['account']): string {
  const rows = account.map(({ download, entry, id, unused }) => [
    download,
    entry,
    id,
    unused ? `not used: ${unused}` : 'used',
  ]);
  return forSpreadsheet(csvText([['download', 'entry', 'id', 'outcome'], ...rows]));
}

function gradesRow(result: Result): Cell[] {
  const { id, name, score, maxScore, late, reasons, checks, manual = [], adjustments = [] } = result;
  const isFinal = hasGrade(result);
  return [
    id,
    name,
    standingOf(result),
    isFinal ? score : '',
    maxScore,
    isFinal && maxScore > 0 ? totalOf([(100 * score) / maxScore]) : '',
    late ? 'yes' : '',
    reasons.join(' '),
    ...checks.map((check) => (['pass', 'fail', 'skipped'].includes(check.status) ? check.score : '')),
    ...manual.map((item) => item.score ?? ''),
    totalOf(adjustments.map(({ points }) => points)),
  ];
}
