import type { Verdicts } from './verdict.ts';

/** What calling a Java submission's own classes showed. A game's tests may add findings of their own. */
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
}
