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

/** `full` is the assignment's limits. With `brief`, a program that goes on is soon stopped. */
export type Patience = 'full' | 'brief';

export interface Conversation {
  opening: Reply;
  /** Types one line. The reply holds no echo of it. */
  type(line: string): Promise<Reply>;
  /** Ends the input, and waits for the program to end. One that outlasts `brief` patience gets no ending. */
  closeInput(patience: Patience): Promise<Reply>;
  /** Ends the program and all that it started. Safe to call twice. */
  stop(): Promise<void>;
}

export interface Program {
  /**
   * One conversation at a time: stop the last before starting the next. `launch` numbers the launch's seed.
   * `brief` is for a program that is known to hang, so that each further hang costs little.
   */
  start(launch?: number, patience?: Patience): Promise<Conversation>;
  /** Where the numbers of its launches begin, if not at 1. */
  firstLaunch?: number;
  /** Whether launches of one number give the same replies to the same lines, as far as we know. */
  isRepeatable: boolean;
  /** Whether its secret could come from a clock. */
  mayReadClock: boolean;
  /** Whether it could take real time over a pause, as it does where we cannot skip its sleeps. */
  mayPause: boolean;
  /** It was started by a command, so nothing is known of its source. */
  isCommand?: boolean;
}
