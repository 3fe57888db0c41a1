import type { Assignment } from '@gamemark/games';
import type { Result } from '../../store/result.ts';
import { csvText, forSpreadsheet } from '../spreadsheet/cells.ts';
import { templateColumns } from './columns.ts';
import { type AdjustmentsFile, labelIn } from './read-adjustments.ts';

/** The adjustments file with every cell kept and a row for each new hand-in; nothing if it lacks none. */
export function extendedTemplate(
  existing: AdjustmentsFile | undefined,
  results: readonly Result[],
  assignment: Assignment,
): string | undefined {
  const { sheet, columns = [] } = existing ?? {};
  const rows = sheet?.rows ?? [];
  const added = templateColumns(assignment).filter(
    ({ field }) => !columns.some((column) => column?.field === field),
  );
  const present = new Set(rows.map((row) => labelIn(row, columns, 'hand-in').toLowerCase()));
  const newcomers = results.filter(({ handIn = '' }) => !present.has(handIn));
  if (newcomers.length === 0 && added.length === 0) return undefined;

  const fields = [...columns, ...added].map((column) => column?.field ?? '');
  const table = [
    ...(sheet?.above ?? []).map(({ cells }) => cells),
    [...(sheet?.header.cells ?? []), ...added.map(({ titles }) => titles[0])],
    ...rows.map(({ cells }) => fields.map((_, index) => cells[index])),
    ...newcomers.map(({ id, name, handIn }) => {
      const labels: Record<string, string | undefined> = { id, name, 'hand-in': handIn };
      return fields.map((field) => labels[field]);
    }),
  ];
  return forSpreadsheet(csvText(table, sheet?.delimiter));
}
