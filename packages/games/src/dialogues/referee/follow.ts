import type { Placeholder } from '@gamemark/engine';
import { isWithin, spellingsAt } from './numbers.ts';
import { isNumber, type Pattern, type Token } from './tokens.ts';

/** No number is spelt longer than this with separators. */
const LONGEST_SPELLING = 400;

/** Every position that the pattern can reach from `starts`. Both are in rising order. */
export function follow(pattern: Pattern, starts: number[], tokens: readonly Token[]): number[] {
  let positions = starts;
  for (const [index, part] of pattern.entries()) {
    const from = pastOptional(positions, tokens, () => true);
    if (typeof part === 'string')
      positions = from.filter((at) => tokens[at]?.text === part).map((at) => at + 1);
    else if (part.kind === 'number' || part.kind === 'near')
      positions = inOrder(from.flatMap((at) => pastNumber(part, at, tokens)));
    else positions = stretch(part.kind, index === 0, from, tokens);
  }
  return pastOptional(positions, tokens, (at) => tokens[at]?.line === tokens[at - 1]?.line);
}

export function inOrder(positions: Iterable<number>): number[] {
  return [...new Set(positions)].sort((one, other) => one - other);
}

/** Adds the positions that lie only optional symbols further on. */
function pastOptional(
  starts: number[],
  tokens: readonly Token[],
  mayPass: (at: number) => boolean,
): number[] {
  if (!starts.some((at) => tokens[at]?.isOptional)) return starts;
  const reached = new Set(starts);
  for (const at of reached) if (tokens[at]?.isOptional && mayPass(at)) reached.add(at + 1);
  return inOrder(reached);
}

/** The positions after a fitting number. With separators, as in `1,234.50`, it takes several tokens. */
function pastNumber(part: Placeholder, at: number, tokens: readonly Token[]): number[] {
  const token = tokens[at];
  if (!token) return [];
  const { text, line, source, start, end } = token;
  const spellings = [
    ...(isNumber(text) ? [{ plain: text, length: end - start }] : []),
    ...spellingsAt(source.slice(start, start + LONGEST_SPELLING)),
  ];
  return spellings.flatMap(({ plain, length }) => {
    let last = at;
    while (tokens[last + 1]?.line === line && (tokens[last] as Token).end < start + length) last++;
    const fits = tokens[last]?.end === start + length && (part.kind !== 'near' || isWithin(plain, part));
    return fits ? [last + 1] : [];
  });
}

/** The positions after a placeholder of varying length. */
function stretch(
  kind: Placeholder['kind'],
  opensLine: boolean,
  starts: number[],
  tokens: readonly Token[],
): number[] {
  if (kind === 'word')
    return starts.filter((at) => /^\p{L}/u.test(tokens[at]?.text ?? '')).map((at) => at + 1);
  const reached: number[] = [];
  for (const start of starts) {
    const line = tokens[opensLine ? start : start - 1]?.line;
    const takes = (at: number): boolean =>
      at < tokens.length && (kind === 'lines' || (tokens[at]?.line === line && tokens[at]?.text !== '\n'));
    let at = Math.max(start, reached.at(-1) ?? 0);
    if (at !== reached.at(-1)) reached.push(at);
    while (takes(at)) reached.push(++at);
  }
  return reached;
}
