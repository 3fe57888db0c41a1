import { inspect } from 'node:util';

export type FaultKind = 'illegal-move' | 'exception' | 'endless-game';

/** A strategy misplayed. The benchmark reports it and goes on to the next strategy. */
export class StrategyFault extends Error {
  override name = 'StrategyFault';

  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}

export function illegalMove(move: unknown, rule: string): StrategyFault {
  const shown = inspect(move, { depth: 1, breakLength: Infinity, maxArrayLength: 30, maxStringLength: 60 });
  return new StrategyFault('illegal-move', `It played ${shown}, but ${rule}.`);
}
