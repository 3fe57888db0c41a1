import { pathToFileURL } from 'node:url';
import { InputError, type Random } from '@gamemark/engine';
import { StrategyFault } from './fault.ts';
import type { Player } from './referee.ts';

/** Loads a user's strategy. `viewOf` makes its argument, which must share nothing mutable with the referee. */
export async function userPlayer<Position>(
  file: string,
  viewOf: (position: Position) => object,
): Promise<Player<Position>> {
  const url = pathToFileURL(file).href;
  const exports = await import(url).catch((error: unknown) => {
    throw new InputError(`Cannot load the strategy ${file}: ${String(error)}`);
  });
  const guess: unknown = exports.default;
  if (typeof guess !== 'function')
    throw new InputError(
      `${file} must export its strategy as a function: export default function guess(game) { … }`,
    );
  const deterministic = (exports.deterministic ?? exports.default.deterministic) === true;
  return {
    deterministic,
    move(position: Position, random: Random): unknown {
      const view = Object.assign(viewOf(position), { random });
      try {
        return guess(view);
      } catch (error) {
        const line = String((error as Error | undefined)?.stack).match(/[^/\\]+:\d+(?=:\d+)/g);
        const place = line?.find((frame) => url.endsWith(`/${frame.replace(/:\d+$/, '')}`));
        throw new StrategyFault('exception', `It threw ${String(error)}${place ? ` (${place})` : ''}.`);
      }
    },
  };
}
