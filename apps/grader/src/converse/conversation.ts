/** A place in the student's own source. */
export interface SourceLocation {
  file: string;
  line: number;
  /** That line's code. */
  code: string;
}

export type LimitName = 'cpu' | 'wall' | 'memory' | 'processes' | 'output' | 'disk';

export type Ending =
  /** The program ended by itself, with whatever code it chose. */
  | { kind: 'exit'; code: number }
  /** An uncaught exception or a fatal signal. `summary` is one line, such as the exception. */
  | { kind: 'crash'; code: number | null; summary: string; location?: SourceLocation }
  /** `summary` completes "The program …", in plain words. */
  | { kind: 'limit'; limit: LimitName; summary: string };

/** All that a program printed, errors too, until it waited for input or ended. */
export interface Reply {
  text: string;
  ending?: Ending;
}

/** `full` is the limits of any reply. With `brief`, a program that goes on is soon stopped, without an ending. */
export type Patience = 'full' | 'brief';

export interface Conversation {
  opening: Reply;
  /** Types one line. The reply holds no echo of it. */
  type(line: string): Promise<Reply>;
  /** Ends the input, and waits for the program to end. */
  closeInput(patience: Patience): Promise<Reply>;
  /** Ends the program and all that it started. Safe to call twice. */
  stop(): Promise<void>;
}

export interface Program {
  /** One conversation at a time: stop the last before starting the next. */
  start(): Promise<Conversation>;
  /** Whether its secret could come from a clock that stands still between quick games. */
  mayReadClock: boolean;
  /** Whether it could sleep on purpose. */
  mayPause: boolean;
}
