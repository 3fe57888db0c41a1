import { join } from 'node:path';
import { groupBy } from '@gamemark/engine';
import { classTable } from '../report/class-table.ts';
import type { Notice } from '../report/html/class-report.tsx';
import { plainLine } from '../report/plain-text.ts';
import { needsAttention, STANDINGS, scoreOf, standingOf } from '../report/standing.ts';
import { columns, indent, paragraphs, penFor, type TerminalOptions, wrap } from '../report/terminal.ts';
import type { Result } from '../score/result.ts';
import { REPORT } from '../store/output-paths.ts';
import { verdictChanges } from './grade-changes.ts';
import { who } from './notices.ts';
import type { Published } from './publish.ts';

export interface Outcome extends Published {
  results: Result[];
  /** For `--student`. */
  regrade?: { before?: Result; after: Result };
}

const MOST_ITEMS = 20;

/** What `grade` prints: the class or the one regraded student, who needs attention, and where the files are. */
export function summaryText(
  { results, regrade, notices, files }: Outcome,
  out: string,
  options: TerminalOptions,
): string {
  const pen = penFor(options);
  const section = ({ title, items }: Notice): string[] => [
    ...wrap(plainLine(`${title}:`), pen.width).map(pen.bold),
    ...indent(items.slice(0, MOST_ITEMS).map(plainLine), 2),
    ...(items.length > MOST_ITEMS ? [`  and ${items.length - MOST_ITEMS} more in ${REPORT}`] : []),
  ];
  return paragraphs([
    regrade ? regradeLines(regrade) : [classTable(results, options).trimEnd()],
    ...[...heldByCause(regrade ? [regrade.after] : results), ...notices].map(section),
    columns(files.map(([path, purpose]) => [join(out, path), plainLine(purpose)])),
  ]);
}

function regradeLines({ before, after }: NonNullable<Outcome['regrade']>): string[] {
  const score = (result?: Result): string =>
    result ? `${scoreOf(result)} (${standingOf(result)})` : 'not graded';
  const changes = verdictChanges(before, after);
  return [
    plainLine(who(after)),
    ...indent([`Before: ${score(before)}`, `After:  ${score(after)}`, ...changes], 2),
  ];
}

function heldByCause(results: readonly Result[]): Notice[] {
  const causes = results.filter(needsAttention).flatMap((result) =>
    result.reasons.map((reason) => ({
      result,
      title: `${STANDINGS[result.status]}. ${reason.replace(/\s+/g, ' ').replace(/\.$/, '')}`,
    })),
  );
  return [...groupBy(causes, ({ title }) => title)].map(([title, held]) => ({
    title,
    items: held.map(({ result }) => who(result)),
  }));
}
