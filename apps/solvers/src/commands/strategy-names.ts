import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '@gamemark/engine';

export function builtIn<Strategy>(name: string, strategies: Record<string, Strategy>): Strategy {
  if (Object.hasOwn(strategies, name)) return strategies[name] as Strategy;
  throw new InputError(
    `There is no strategy "${name}". The built-in ones are ${Object.keys(strategies).join(', ')}.`,
  );
}

/** The absolute path, if `name` is meant as a module's. */
export function moduleNamed(name: string): string | undefined {
  if (!/[./\\]/.test(name)) return undefined;
  if (!existsSync(name)) throw new InputError(`There is no strategy module at ${resolve(name)}.`);
  return resolve(name);
}
