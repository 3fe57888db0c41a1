import type { Settings } from '@gamemark/referee';
import type * as z from 'zod';
import type { Data } from './data.ts';
import type { Mistake } from './mistake.ts';

export interface Resolving {
  /** What the last file in the chain of `extends` says itself, and the assignment that it extends. */
  own: Data;
  parent?: Settings;
  /** Whatever is wrong is added here. */
  mistakes: Mistake[];
}

/** A game's own part of an assignment file. */
export interface GameSettings<Spec> {
  /** Its keys, beside those that every assignment has. */
  shape: z.ZodRawShape;
  /** What a file's `own` settings change in the inherited ones without saying so. A null removes a key. */
  implied?(own: Data, inherited: Data): Data;
  /** Reads in what a well-formed file names, and fills in what it leaves out. Gives the keys that change. */
  resolve(file: Data, resolving: Resolving): Promise<Data>;
  /** The `rules` and other settings that decide a grade, which `list` shows where they are inherited. */
  marked?(assignment: Spec): Data;
  /** Rules that a starter from `init` does not offer. */
  unofferedRules?: readonly string[];
  /** For a game with no built-in assignment: the body of a starter file, and the files that it names. */
  starter?: { yaml: string; files: Record<string, string> };
}
