import type { Line } from '@gamemark/engine';
import type { Verdict } from '../checks/verdict.ts';
import type { Remark } from '../judges/excerpt.ts';
import type { GameRecord, OutputParser, Turn } from '../play/game-record.ts';
import type { Step } from '../reading/step.ts';

/** Reads and judges games whose moves come from a sample, not from the referee. */
export interface SampleReader<T extends Turn> {
  parser: OutputParser;
  linesPerMove: number;
  /** The line that asks for each guess after the first. */
  guessPrompt?: Line;
  follow(game: GameRecord<T>): {
    read(step: Step, lines: readonly string[]): T;
    judge(): { verdicts: (Verdict | undefined)[]; remarks: Remark[] };
  };
}
