import type { Placeholder } from '@gamemark/engine';
import { isNumber, type Pattern, type Token } from './tokens.ts';

/** Every position that the pattern can reach from `starts`. Both are in rising order. */
export function follow(pattern: Pattern, starts: number[], tokens: readonly Token[]): number[] {
  let positions = starts;
  for (const [index, part] of pattern.entries()) {
    if (typeof part !== 'string' && (part.kind === 'any' || part.kind === 'lines' || part.kind === 'word')) {
      positions = stretch(part.kind, index === 0, positions, tokens);
    } else {
      positions = positions.filter((at) => fits(part, tokens[at]?.text)).map((at) => at + 1);
    }
  }
  return positions;
}

function fits(part: string | Placeholder, token: string | undefined): boolean {
  if (typeof part === 'string' || token === undefined) return part === token;
  if (!isNumber(token)) return false;
  if (part.kind !== 'near') return true;
  // Binary fractions must not push a number on the very edge outside.
  const dust = Math.abs(part.value) * 4 * Number.EPSILON;
  return Math.abs(Number(token) - part.value) <= part.tolerance + dust;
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
