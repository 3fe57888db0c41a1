import type { Code } from '@gamemark/engine';
import type { Verdicts } from './verdict.ts';

/** What calling a Java submission's own classes showed. */
export interface ClassEvidence {
  /** One for each of the assignment's Java requirements. */
  structure: Verdicts;
  /** Passes and failures for logic checks that a class can show, by the logic check's id. */
  behaviour: Verdicts;
  advice: string[];
  /** Whether a limit of time left some calls unfinished or unmade. */
  wasCutShort?: boolean;
  /** A constant whose value disagrees with the game. */
  wrongConstant?: { name: string; message: string };
  /** The value of `NUMCOLORS`. */
  colors?: number;
  /** Random rows, in the order drawn. */
  drawnCodes?: Code[];
  /** The class's own list, as written. */
  wordList?: string[];
  /** Random words, in the order drawn. */
  drawnWords?: string[];
}
