import { InputError } from '@gamemark/engine';
import type { Report } from '../bench/report.ts';

/** `problems` are sentences about faults and regressions, for the formats that are read away from the terminal. */
type Render = (report: Report, problems: readonly string[]) => string;

/** A file's ending picks the first format that claims it. */
export const FORMATS = {
  table: { ending: '.txt', load: async () => (await import('./table.ts')).renderTable },
  'github-benchmark': {
    ending: '.bench.json',
    load: async () => (await import('./data.ts')).renderGithubBenchmark,
  },
  json: { ending: '.json', load: async () => (await import('./data.ts')).renderJson },
  csv: { ending: '.csv', load: async () => (await import('./csv.ts')).renderCsv },
  markdown: { ending: '.md', load: async () => (await import('./markdown.ts')).renderMarkdown },
  html: { ending: '.html', load: async () => (await import('./html.ts')).renderHtml },
} satisfies Record<string, { ending: string; load(): Promise<Render> }>;

export type FormatName = keyof typeof FORMATS;

export function formatOfFile(file: string): FormatName {
  const names = Object.keys(FORMATS) as FormatName[];
  const format = names.find((name) => file.toLowerCase().endsWith(FORMATS[name].ending));
  if (format) return format;
  throw new InputError(
    `--out ${file} must end in one of ${names.map((name) => FORMATS[name].ending).join(', ')}.`,
  );
}
