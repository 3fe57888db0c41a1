import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../src/common/random.ts';
import { CodeSet } from '../src/mastermind/code-set.ts';
import { formatCode, parseCode } from '../src/mastermind/notation.ts';
import { countSecrets, hasRepeats, isLegalGuess, randomSecret, scoreGuess } from '../src/mastermind/rules.ts';

const SEEDED = { seed: 1 };
const codePairs = fc.integer({ min: 2, max: 8 }).chain((holes) => {
  const code = fc.array(fc.nat(5), { minLength: holes, maxLength: holes });
  return fc.tuple(code, code);
});

describe('scoring', () => {
  test('agrees with counting each colour, whichever code is the secret', () => {
    const count = (code: number[], color: number) => code.filter((peg) => peg === color).length;
    fc.assert(
      fc.property(codePairs, ([secret, guess]) => {
        const perfect = secret.filter((peg, hole) => peg === guess[hole]).length;
        const shared = [0, 1, 2, 3, 4, 5].reduce(
          (sum, color) => sum + Math.min(count(secret, color), count(guess, color)),
          0,
        );
        expect(scoreGuess(secret, guess)).toEqual({ perfect, good: shared - perfect });
        expect(scoreGuess(guess, secret)).toEqual(scoreGuess(secret, guess));
      }),
      SEEDED,
    );
  });

  test('splits the classic board into the known parts', () => {
    const all = CodeSet.all({ holes: 4, colors: 6, repeats: true });
    const left = (perfect: number, good: number) => all.fitting([0, 0, 1, 1], { perfect, good }).size;
    expect([all.size, left(0, 0), left(0, 1), left(1, 0), left(0, 4), left(3, 1)]).toEqual([
      1296, 256, 256, 256, 1, 0,
    ]);
  });
});

test('a board holds as many codes as it counts, and draws only those', () => {
  const boards = fc.record({
    holes: fc.integer({ min: 2, max: 4 }),
    colors: fc.integer({ min: 4, max: 7 }),
    repeats: fc.boolean(),
  });
  fc.assert(
    fc.property(boards, fc.nat(), (board, seed) => {
      const secret = randomSecret(board, seededRandom(seed));
      expect(CodeSet.all(board).size).toBe(countSecrets(board));
      expect(isLegalGuess(board, secret) && (board.repeats || !hasRepeats(secret))).toBe(true);
    }),
    SEEDED,
  );
});

test.each([
  { firstColor: 1, separator: '' },
  { separator: '-' },
  { colorNames: [...'RGBYOP'], separator: '' },
  { colorNames: ['red', 'green', 'blue', 'yellow', 'orange', 'pink'], separator: ', ' },
])('a code reads back as it was written with %j', (changes) => {
  const notation = { colorNames: null, firstColor: 0, separator: ' ', ...changes };
  fc.assert(
    fc.property(codePairs, ([code]) => {
      expect(parseCode(formatCode(code, notation).toUpperCase(), 6, notation)).toEqual(code);
    }),
    SEEDED,
  );
});
