import { plainText } from '@gamemark/terminal/safe-text';
import type { Report, Result } from '../bench/report.ts';
import { barsHeading, barsOf, columnsOf, grouped, hardestOf, labelOf, subtitleOf, titleOf } from './view.ts';

const LONGEST_BAR = 40;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

export function renderTable(report: Report): string {
  if (report.results.length === 0) return '';
  const columns = columnsOf(report).map(({ heading, cell }, index) => {
    const cells = [heading, ...report.results.map(cell)];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => (index === 0 ? text.padEnd(width) : text.padStart(width)));
  });
  const rows = Array.from({ length: report.results.length + 1 }, (_, row) =>
    columns.map((cells) => cells[row]).join('  '),
  );
  const histograms = report.results.map(
    (result) => `${labelOf(result)}: ${barsHeading(report)}\n${drawHistogram(result)}`,
  );
  // The comparison comes last, where it is still on the screen.
  const blocks = [...histograms, `${titleOf(report)}\n${subtitleOf(report)}`, rows.join('\n')];
  return `${plainText(blocks.join('\n\n'), Infinity)}\n`;
}

export function drawHistogram(result: Result): string {
  const bars = barsOf(result);
  const most = Math.max(...bars.map(({ games }) => games));
  const lines = bars.map(({ label, games }) => {
    const eighths = Math.ceil((8 * LONGEST_BAR * games) / most);
    const bar = '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
    return `${label.padStart(6)}  ${grouped(games).padStart(grouped(most).length)} ${bar}`.trimEnd();
  });
  return [...lines, `  Hardest: ${hardestOf(result)}`].join('\n');
}
