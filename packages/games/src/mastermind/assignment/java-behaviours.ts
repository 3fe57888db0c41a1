import type { Code } from '@gamemark/engine/mastermind';
import type { ClassEvidence } from '@gamemark/referee';

export const OF_GAME = ['plays-game', 'reads-guess', 'builds-rows'] as const;
export const OF_ROW = [
  ...(['one-array', 'random-row', 'row-from-array', 'no-mutators', 'color-in-hole'] as const),
  ...(['row-text', 'row-equality', 'perfect-count', 'good-count', 'color-counts'] as const),
];
export const JAVA_BEHAVIOURS = [...OF_ROW, ...OF_GAME];
export type Behaviour = (typeof JAVA_BEHAVIOURS)[number];

/** What the tests of those behaviours tell the referee. */
export interface RowEvidence extends ClassEvidence {
  /** The value of `NUMCOLORS`. */
  colors?: number;
  /** Random rows, in the order drawn. */
  drawnCodes?: Code[];
}
