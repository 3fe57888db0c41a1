import type { ClassEvidence } from '@gamemark/referee';

export const JAVA_BEHAVIOURS = [
  'draws-word',
  'shows-progress',
  'guesses-letter',
  'knows-solved',
  'gives-misses',
  'gives-word',
] as const;
export type Behaviour = (typeof JAVA_BEHAVIOURS)[number];

/** What the tests of those behaviours tell the referee. */
export interface WordEvidence extends ClassEvidence {
  /** The class's own list, as written. */
  wordList?: string[];
  /** Random words, in the order drawn. */
  drawnWords?: string[];
}
