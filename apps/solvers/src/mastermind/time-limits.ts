import { InputError } from '@gamemark/engine';
import { MASTERMIND_STRATEGIES, type MastermindStrategy } from './strategies.ts';
import { lookAheadSeconds, type Workload, workloadOf } from './workload.ts';

/** Work expected to take one core longer than this is refused. */
const PATIENCE_SECONDS = 20 * 60;
export const FULL_EFFORT = 50;

/** The most effort, up to 50, that `search` can spend in about `seconds`; 0 if it cannot run in that time. */
export function effortWithin(seconds: number, workload: Workload): number {
  let effort = FULL_EFFORT;
  while (effort > 0 && lookAheadSeconds(workload, effort) > seconds) effort--;
  return effort;
}

export function refuseIfTooSlow(name: string, workload: Workload, effort: number): void {
  const strategy = MASTERMIND_STRATEGIES[name] as MastermindStrategy;
  if (strategy.seconds(workload, effort) <= PATIENCE_SECONDS) return;
  const { board } = workload;
  const others = Object.entries(MASTERMIND_STRATEGIES)
    .filter(([other, { seconds }]) => other !== name && seconds(workload, 1) <= PATIENCE_SECONDS)
    .map(([other]) => other);
  let colors = board.colors - 1;
  const fits = (): boolean => strategy.seconds(workloadOf({ ...board, colors }), effort) <= PATIENCE_SECONDS;
  while (colors > 1 && !fits()) colors--;
  const lowerEffort = name === 'search' ? effortWithin(PATIENCE_SECONDS, workload) : 0;
  const remedies = [
    lowerEffort > 0 && `--effort ${lowerEffort}`,
    others.length > 0 && `--strategy ${others.join(' ')}`,
    colors > 1 && `--colors ${colors}`,
    name === 'random' && 'fewer --games',
  ].filter(Boolean);
  throw new InputError(
    `${board.holes} holes and ${board.colors} colours is too large for ${name}: it would probably take over ` +
      `${PATIENCE_SECONDS / 60} minutes. What would work:\n${remedies.map((remedy) => `  ${remedy}\n`).join('')}` +
      'To start it anyway, add --force.',
  );
}
