import type { Announcement, EndingReader } from '../reading/endings.ts';
import type { LineReader } from '../reading/line-reader.ts';
import { isBroken, type Step } from '../reading/step.ts';

export interface Turn extends Step, Announcement {
  isOver: boolean;
  /** A guess that the program need not take, so that a crash or a refusal proves nothing by itself. */
  isTrial?: boolean;
}

/** The record of one game. */
export interface GameRecord<T extends Turn = Turn> {
  /** A game that is played again with the same secret keeps its number. */
  number: number;
  launch: number;
  isRepeated?: boolean;
  /** The lines that were typed in this launch before the game was asked for. */
  linesBefore: number;
  /** How many games this launch had already played. */
  replays: number;
  /** Milliseconds on the wall clock between which the secret was drawn. */
  drawnBetween: [number, number];
  /** From the launch, or the answer to play again, up to the first prompt for a guess. */
  opening: Step[];
  /** `asks`: the program waits on a question that we cannot answer. `over`: it never wanted a guess. */
  start: 'ready' | 'asks' | 'over';
  /** The secret, where a player types it. */
  typedWord?: string;
  turns: T[];
  /** What followed the answer to stop playing. */
  farewell?: Step[];
}

/** What the `GameDriver` needs to know of a game's output. */
export interface OutputParser {
  lines: LineReader<string>;
  endings: EndingReader;
  /** Whether this text holds the start of a game. */
  showsGame(text: string): boolean;
  /** Whether this text ends in the assignment's own prompt for a first guess. */
  statesOpening(text: string): boolean;
}

export function stepsOf({ opening, turns, farewell = [] }: GameRecord): Step[] {
  return [...opening, ...turns, ...farewell];
}

export function openingText({ opening }: GameRecord): string {
  return opening.map(({ text }) => text).join('\n');
}

/** The turn on which the game ended, unless a crash or a limit cut it short. */
export function finalTurn<T extends Turn>({ turns }: GameRecord<T>): T | undefined {
  const last = turns.at(-1);
  return last?.isOver && (!isBroken(last) || last.saysWon || last.saysLost) ? last : undefined;
}

/** In portable mode a hung program looks like a run of empty replies. This merges them into one turn that hung. */
export function collapseHang({ turns }: GameRecord): void {
  const ending = turns.at(-1)?.ending;
  const first = turns.findLastIndex(({ text }) => text.trim() !== '') + 1;
  if (ending?.kind !== 'limit' || first >= turns.length - 1) return;
  turns.length = first + 1;
  Object.assign(turns[first] as Turn, { ending, isOver: true, next: 'nothing' });
}
