import { join } from 'node:path';
import { groupBy } from '@gamemark/engine';
import type { TerminalOptions } from '@gamemark/terminal/layout';
import { columns, indent, paragraphs, textStyle, wrap } from '@gamemark/terminal/layout';
import { plainLine } from '@gamemark/terminal/safe-text';
import { REPORT } from '../store/output-paths.ts';
import type { Notice, Result } from '../store/result.ts';
import { verdictChanges } from './grade-changes.ts';
import { who } from './notices.ts';
import type { Published } from './publish.ts';
import { classTable } from './text/class-table.ts';
import { needsAttention, STANDINGS, scoreOf, standingOf } from './text/standing.ts';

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
  const style = textStyle(options);
  const section = ({ title, items }: Notice): string[] => [
    ...wrap(plainLine(`${title}:`), style.width).map(style.bold),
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
