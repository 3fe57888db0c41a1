import { closest, distance } from 'fastest-levenshtein';

export type Path = readonly PropertyKey[];

/** Something wrong at a place in an assignment file. */
export interface Mistake {
  path: Path;
  message: string;
}

/** Names the choice that was probably meant, or else all of them. */
export function suggest(written: string, choices: readonly string[]): string {
  if (choices.length === 0) return 'None can be used here.';
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const names = choices.map(plain);
  const nearest = closest(plain(written), names);
  const isNear = distance(plain(written), nearest) <= Math.max(1, Math.floor(nearest.length / 3));
  return isNear
    ? `Did you mean "${choices[names.indexOf(nearest)]}"?`
    : `Choose from: ${choices.join(', ')}.`;
}
