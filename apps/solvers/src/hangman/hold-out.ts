import { groupBy, InputError, seededRandom } from '@gamemark/engine';

export type Split = 'word' | 'family';

/** Takes about `share` of the words out of the solver's list, to be the secrets. */
export function holdOut(
  words: readonly string[],
  share: number,
  split: Split,
  seed: number,
): { known: string[]; secrets: string[] } {
  const groups = split === 'family' ? familiesOf(words) : words.map((word) => [word]);
  const heldOut = new Set<string>();
  for (const group of seededRandom(seed).shuffle(groups)) {
    if (heldOut.size >= Math.round(share * words.length)) break;
    for (const word of group) heldOut.add(word);
  }
  if (heldOut.size === 0 || heldOut.size === words.length)
    throw new InputError(`--hold-out ${share} of ${words.length} words leaves one side without any.`);
  return { known: words.filter((word) => !heldOut.has(word)), secrets: [...heldOut].sort() };
}

/** A word and its regular inflections, and theirs. An ending counts only if the word without it is in the list. */
export function familiesOf(words: readonly string[]): string[][] {
  const parents = new Map(words.map((word) => [word, word]));
  const rootOf = (word: string): string =>
    parents.get(word) === word ? word : rootOf(parents.get(word) as string);
  for (const word of words) {
    for (const base of basesOf(word)) if (parents.has(base)) parents.set(rootOf(word), rootOf(base));
  }
  return [...groupBy(words, rootOf).values()];
}

/** What `word` could be a plural, tense, participle or comparative of. */
function basesOf(word: string): string[] {
  const [, stem] = /^(.+)(?:es|ed|ing|er|est)$/.exec(word) ?? [];
  const spellings = stem
    ? [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y'), stem.replace(/y$/, 'ie')]
    : [];
  return word.endsWith('s') ? [word.slice(0, -1), ...spellings] : spellings;
}
