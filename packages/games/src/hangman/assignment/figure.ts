import type { HangmanRules } from '@gamemark/engine/hangman';

/** Row, column and character of each stroke, in the order drawn: the gallows, then the figure. */
const STROKES: readonly (readonly [number, number, string])[] = [
  ...[0, 1, 2, 3, 4, 5, 6].map((column) => [5, column, '='] as const),
  ...[4, 3, 2, 1].map((row) => [row, 1, '|'] as const),
  [0, 1, '+'],
  ...[2, 3, 4].map((column) => [0, column, '-'] as const),
  [0, 5, '+'],
  [1, 5, '|'],
  [2, 5, 'O'],
  [3, 5, '|'],
  [3, 4, '/'],
  [3, 6, '\\'],
  [4, 4, '/'],
  [4, 6, '\\'],
];
const BODY_STROKES = 6;

/** The picture after so many misses, with a line break after each row. Every miss changes it. */
export function drawFigure(
  { figure, missLimit }: Pick<HangmanRules, 'figure' | 'missLimit'>,
  misses: number,
): string {
  if (figure === 'none') return '';
  const stage = figure === 'grows' ? misses : missLimit - misses;
  // A limit past the number of strokes is made up with more ground.
  const ground = Array.from(
    { length: Math.max(0, missLimit - STROKES.length) },
    (_, index) => [5, 7 + index, '='] as const,
  );
  const strokes = [...ground, ...STROKES];
  const changing = Math.max(missLimit, BODY_STROKES);
  const drawn = strokes.length - changing + Math.ceil((stage * changing) / missLimit);

  const rows: string[][] = Array.from({ length: 6 }, () => []);
  for (const [row, column, character] of strokes.slice(0, drawn)) (rows[row] as string[])[column] = character;
  return rows.map((row) => `${Array.from(row, (character) => character ?? ' ').join('')}\n`).join('');
}
