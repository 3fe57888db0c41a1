import type { Prompts } from './prompts.ts';

/** A way to tell that a program has finished its reply and waits for input. */
export interface Waiting {
  /**
   * How long the output must have been quiet for the reply to count as whole: 0 when it is sure,
   * and Infinity while the program is busy. `read` gives all of the reply that has come so far.
   */
  patience(read: () => string): number;
  /** Called with each whole reply that did not end the program. */
  heard?(reply: string): void;
  beforeTyping?(): void;
  close?(): void;
}

/** The portable way. `isAtWork` may know better than a quiet spell, where the system can tell. */
export function byPrompts(prompts: Prompts, isAtWork: () => boolean): Waiting {
  return {
    patience(read) {
      const patience = prompts.patience(read());
      return patience > 0 && isAtWork() ? Infinity : patience;
    },
    heard: (reply) => prompts.learn(reply),
  };
}

/** For commands that read no input. */
export const UNTIL_EXIT: Waiting = { patience: () => Infinity };

/** For our own helpers, which end each reply with `marker`. */
export function untilMarker(marker: string): Waiting {
  return { patience: (read) => (read().endsWith(marker) ? 0 : Infinity) };
}
