import type { HintOptions } from './hint-arguments.ts';

export const CANDIDATES_SHOWN = 10;

/** The fields are what `--format json` prints. A contradiction is a failed check. */
export function printHint(
  { format }: HintOptions,
  fields: { game: string; status: 'playing' | 'won' | 'lost' | 'contradiction'; [field: string]: unknown },
  lines: string[],
): void {
  const text = format === 'json' ? JSON.stringify({ schema: 1, ...fields }, null, 2) : lines.join('\n');
  process.stdout.write(`${text}\n`);
  if (fields.status === 'contradiction') process.exitCode = 1;
}

export function describeRemaining(count: number, noun: string, first: readonly string[]): string {
  if (count === 1) return `Only one ${noun} fits: ${first[0]}`;
  const more = count > first.length ? ', …' : '';
  return `${count.toLocaleString('en')} ${noun}s fit: ${first.join(', ')}${more}`;
}
