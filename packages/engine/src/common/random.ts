import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: ArrayLike<T>): T;
  shuffle<T>(items: Iterable<T>): T[];
}

export function seededRandom(seed: number): Random {
  // Unlike the xorshift family, this generator's first draws differ well between neighbouring seeds.
  const generator = mersenne(seed);
  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    below,
    pick<T>(items: ArrayLike<T>): T {
      if (items.length === 0) throw new RangeError('Cannot pick from nothing.');
      return items[below(items.length)] as T;
    },
    shuffle<T>(items: Iterable<T>): T[] {
      const rest = [...items];
      for (let last = rest.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [rest[last], rest[other]] = [rest[other] as T, rest[last] as T];
      }
      return rest;
    },
  };
}
