import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { InputError } from '@gamemark/engine';
import type { FolderOptions } from './options.ts';
import { ADJUSTMENTS } from './output-paths.ts';

/** Paths lead from the output folder, so that a course's folder can move or be shared. */
export type Remembered = Pick<
  FolderOptions,
  'due' | 'gradebook' | 'column' | 'adjust' | 'anyLanguage' | 'seed'
>;

export interface Recalled<Options> {
  /** What was typed, and what was remembered. Their `seed` is the class's. */
  options: Options;
  toRemember: Remembered;
  /** The options that were not typed this time, as they would be typed. */
  recalled: string[];
}

export function recallOptions<Options extends FolderOptions>(
  typed: Options,
  saved: Remembered = {},
): Recalled<Options> {
  const { out, forget = [] } = typed;
  const fromOut = (path: string): string => relative(out, path);
  const fromHere = (option: string, path: string): string => {
    const found = relative('.', resolve(out, path));
    if (existsSync(found)) return found;
    throw new InputError(
      `${out} remembers --${option} ${found}, but that file is gone. Put it back, or add --forget ${option} and name any that takes its place.`,
    );
  };
  const recall = <Key extends keyof Remembered>(key: Key, ...names: typeof forget): Remembered[Key] => {
    const isTyped =
      key !== 'adjust' && typed[key] !== undefined && !(key === 'seed' && typed.student !== undefined);
    return isTyped || names.some((name) => forget.includes(name)) ? undefined : saved[key];
  };

  const typedFiles = (typed.adjust ?? []).map(fromOut);
  const gradebook = recall('gradebook', 'gradebook');
  const old: Remembered = {
    due: recall('due', 'due'),
    gradebook: gradebook && fromHere('gradebook', gradebook),
    column: recall('column', 'column', 'gradebook'),
    adjust: recall('adjust', 'adjust')
      ?.filter((path) => !typedFiles.includes(path))
      .map((path) => fromHere('adjust', path)),
    anyLanguage: recall('anyLanguage', 'any-language'),
    seed: recall('seed', 'seed'),
  };
  const now = {
    due: typed.due ?? old.due,
    gradebook: typed.gradebook ?? old.gradebook,
    column: typed.column ?? old.column,
    adjust: [...(old.adjust ?? []), ...(typed.adjust ?? [])],
    anyLanguage: typed.anyLanguage ?? old.anyLanguage,
    // With --student, a typed seed is that student's alone.
    seed: typed.student === undefined ? (typed.seed ?? old.seed) : old.seed,
  };
  const adjust = [...new Set(now.adjust.map(fromOut))].filter((path) => path !== ADJUSTMENTS);
  return {
    options: { ...typed, ...now },
    toRemember: { ...now, gradebook: now.gradebook && fromOut(now.gradebook), adjust },
    recalled: asTyped(old),
  };
}

function asTyped({ anyLanguage, adjust = [], ...others }: Remembered): string[] {
  const values = [...Object.entries(others), ...adjust.map((path) => ['adjust', path] as const)];
  return [
    ...values.flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${JSON.stringify(value)}`)),
    ...(anyLanguage ? ['--any-language'] : []),
  ];
}
