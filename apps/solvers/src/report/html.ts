import escapeHtml from 'escape-html';
import type { Report, Result } from '../bench/report.ts';
import {
  barsHeading,
  barsOf,
  columnsOf,
  decimal,
  grouped,
  hardestOf,
  labelOf,
  percent,
  subtitleOf,
  titleOf,
} from './view.ts';

const STYLE = `
:root { color-scheme: light dark; --ink: #1c2330; --faint: #5d6778; --line: #d9dee7; --bar: #2f6fd0; --loss: #c4432f; --paper: #fff }
@media (prefers-color-scheme: dark) { :root { --ink: #e6eaf1; --faint: #a0aabb; --line: #363e4c; --bar: #6ea3f5; --loss: #f0836f; --paper: #151922 } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font-variant-numeric: tabular-nums }
h1 { font-size: 1.6rem; margin-bottom: 0 } h2 { font-size: 1.15rem; margin-top: 2.2rem } h3 { font-size: 1rem; margin: 0 0 .4rem; overflow-wrap: anywhere }
p { color: var(--faint); margin: .4rem 0 1rem } .problem { color: var(--loss); border-left: 4px solid; padding-left: .8rem }
.scroll { overflow-x: auto } table { border-collapse: collapse; width: 100%; white-space: nowrap }
th, td { padding: .4rem .7rem; text-align: right; border-bottom: 1px solid var(--line) } th:first-child { text-align: left }
.chart { display: grid; grid-template-columns: max-content 1fr max-content; gap: .15rem .7rem; align-items: center }
.chart > span { text-align: right } .track { position: relative; height: 1rem }
.bar { height: 100%; background: var(--bar); border-radius: 0 3px 3px 0 } .loss { background: var(--loss) }
.range { position: absolute; top: 25%; height: 50%; box-sizing: border-box; border: solid var(--ink); border-width: 0 2px; background: linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1rem }
.cards section { border: 1px solid var(--line); border-radius: 8px; padding: .9rem; font-size: .875rem } .cards p { margin: .6rem 0 0 }`;

/** One page that needs no script and no network. */
export function renderHtml(report: Report, problems: readonly string[]): string {
  const tallest = Math.max(...report.results.flatMap(barsOf).map(({ games }) => games));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(report)}</title>
<style>${STYLE}</style>
<h1>${titleOf(report)}</h1>
<p>${subtitleOf(report).replaceAll(' %', '&nbsp;%')}</p>
${problems.map((problem) => `<p class="problem">${escapeHtml(problem)}</p>`).join('\n')}
${table(report)}
${comparison(report)}
<h2>Each strategy's ${barsHeading(report)}</h2>
<div class="cards">${report.results.map((result) => card(result, tallest)).join('\n')}</div>
</html>
`;
}

function table(report: Report): string {
  const columns = columnsOf(report);
  const head = columns.map(({ heading }) => `<th scope="col">${heading}</th>`);
  const rows = report.results.map((result) => {
    const [name, ...figures] = columns.map(({ cell }) => escapeHtml(cell(result)));
    return `<tr><th scope="row">${name}</th>${figures.map((figure) => `<td>${figure}</td>`).join('')}</tr>`;
  });
  return `<div class="scroll"><table><tr>${head.join('')}</tr>\n${rows.join('\n')}</table></div>`;
}

function comparison({ game, results }: Report): string {
  const isHangman = game === 'hangman';
  const full = isHangman ? 1 : Math.max(...results.map(({ meanGuessesInterval }) => meanGuessesInterval[1]));
  const rows = results
    .toSorted((one, other) => (isHangman ? other.winRate - one.winRate : one.meanGuesses - other.meanGuesses))
    .map((result) => {
      const value = isHangman ? result.winRate : result.meanGuesses;
      const [low, high] = isHangman ? result.winRateInterval : result.meanGuessesInterval;
      const range = result.exact
        ? ''
        : `<div class="range" style="left:${share(low, full)};width:${share(high - low, full)}"></div>`;
      const bar = `<div class="bar" style="width:${share(value, full)}"></div>`;
      return chartRow(labelOf(result), bar + range, (isHangman ? percent : decimal)(value));
    });
  return `<h2>${isHangman ? 'Win rate' : 'Mean guesses'}, best first</h2>\n<div class="chart">${rows.join('\n')}</div>`;
}

function card(result: Result, tallest: number): string {
  const rows = barsOf(result).map(({ label, games, isLoss }) =>
    chartRow(
      label,
      `<div class="bar${isLoss ? ' loss' : ''}" style="width:${share(games, tallest)}"></div>`,
      grouped(games),
    ),
  );
  return `<section><h3>${escapeHtml(labelOf(result))}</h3><div class="chart">${rows.join('')}</div>
<p>Hardest: ${escapeHtml(hardestOf(result)).replace(/(?<!,) /g, '&nbsp;')}</p></section>`;
}

function chartRow(label: string, marks: string, figure: string): string {
  return `<span>${escapeHtml(label)}</span><div class="track">${marks}</div><span>${figure}</span>`;
}

function share(value: number, full: number): string {
  return `${((100 * value) / full).toFixed(2)}%`;
}
