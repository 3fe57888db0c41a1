import { markdownText } from '@gamemark/terminal/safe-text';
import type { Report } from '../bench/report.ts';
import { drawHistogram } from './table.ts';
import { barsHeading, columnsOf, labelOf, subtitleOf, titleOf } from './view.ts';

export function renderMarkdown(report: Report, problems: readonly string[]): string {
  const columns = columnsOf(report);
  const table = [
    columns.map(({ heading }) => heading),
    columns.map((_, index) => (index === 0 ? '---' : '---:')),
    ...report.results.map((result) => columns.map(({ cell }) => markdownText(cell(result)))),
  ];
  const blocks = [
    `### ${titleOf(report)}`,
    ...problems.map((problem) => `> ❌ ${markdownText(problem.replace(/\s+/g, ' '))}`),
    subtitleOf(report),
    table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    '<details><summary>Histograms and hardest secrets</summary>',
    ...report.results.map(
      (result) =>
        `**${markdownText(labelOf(result))}**: ${barsHeading(report)}\n\n\`\`\`\n${drawHistogram(result)}\n\`\`\``,
    ),
    '</details>',
  ];
  return `${blocks.join('\n\n')}\n`;
}
