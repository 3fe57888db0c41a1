// A line's shape fits the same line with other numbers, or with longer or shorter rows of signs.

import { groupBy } from '@gamemark/engine';
import { follow } from './follow.ts';
import { type Comparing, isNumber, linesOf, type Pattern, patternOf, type Token } from './tokens.ts';

/** A set of shapes, which tells whether a printed line has one of them. */
export class LineShapes {
  /** Those that start with a placeholder are under `undefined`. */
  private readonly byFirstToken: Map<string | undefined, Pattern[]>;

  constructor(shapes: readonly Pattern[]) {
    const distinct = new Map(shapes.map((shape) => [JSON.stringify(shape), shape]));
    this.byFirstToken = groupBy([...distinct.values()], ([first]) =>
      typeof first === 'string' ? first : undefined,
    );
  }

  has(line: readonly Token[]): boolean {
    const tokens = line.map((token) => ({ ...token, text: withoutRun(token.text) }));
    const firsts = [tokens[0]?.text, tokens.find(({ isOptional }) => !isOptional)?.text, undefined];
    return [...new Set(firsts)].some((first) =>
      this.byFirstToken.get(first)?.some((shape) => follow(shape, [0], tokens).includes(tokens.length)),
    );
  }
}

/** Of the lines of a dialogue's text, but for those that would fit anything. */
export function shapesOf(text: string, comparing: Comparing): Pattern[] {
  return linesOf(text)
    .map((line) => patternOf(line, comparing).map(shapeOfPart))
    .filter((shape) => shape.some((part) => typeof part === 'string' || part.kind === 'number'));
}

/** The shapes that every one of these replies has. */
export function sharedShapes([first = [], ...others]: readonly Pattern[][]): Pattern[] {
  const keys = others.map((shapes) => new Set(shapes.map((shape) => JSON.stringify(shape))));
  return first.filter((shape) => keys.every((each) => each.has(JSON.stringify(shape))));
}

function shapeOfPart(part: Pattern[number]): Pattern[number] {
  if (typeof part !== 'string') return part.kind === 'near' ? { kind: 'number' } : part;
  return isNumber(part) ? { kind: 'number' } : withoutRun(part);
}

function withoutRun(token: string): string {
  return token.replace(/^([^\p{L}\d])\1+$/u, '$1');
}
