import type { Ending } from '@gamemark/runner/program';

/** A reply as a reader would see it, with the line that was typed for it. */
export interface Step {
  /** Missing for what a program prints when it starts. */
  typed?: string;
  text: string;
  ending?: Ending;
}

export function isBroken({ ending }: Step): boolean {
  return ending !== undefined && ending.kind !== 'exit';
}
