import { type Random, seededRandom } from '@gamemark/engine';
import { type Board, type Code, CodeSet, randomSecret, scoreGuess } from '@gamemark/engine/mastermind';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, numberOf, type Turn } from '../src/mastermind/codes.ts';
import { secretsFitting } from '../src/mastermind/history.ts';
import { startKernel } from '../src/mastermind/kernel.ts';
import { MASTERMIND_STRATEGIES } from '../src/mastermind/strategies.ts';

/** A game in progress on a board of at most `codes` codes. */
function games(codes: number, mostTurns: number) {
  return fc
    .record({
      holes: fc.integer({ min: 1, max: Math.floor(Math.log2(codes)) }),
      fewerColors: fc.nat(2),
      repeats: fc.boolean(),
      turnCount: fc.nat(mostTurns),
      seed: fc.nat(),
    })
    .map(({ holes, fewerColors, repeats, turnCount, seed }) => {
      const colors = Math.max(2, Math.min(20, Math.floor(codes ** (1 / holes))) - fewerColors);
      const board = { holes, colors, repeats: repeats || colors < holes };
      const random = seededRandom(seed);
      const secret = randomSecret(board, random);
      const turns: Turn[] = Array.from({ length: turnCount }, () => {
        const guess = randomSecret({ ...board, repeats: true }, random);
        return { guess, ...scoreGuess(secret, guess) };
      });
      return { board, turns, fitting: [...secretsFitting(CodeSet.all(board), turns)] };
    });
}

function partsOf(secrets: Code[], guess: Code): Map<number, Code[]> {
  const parts = new Map<number, Code[]>();
  for (const secret of secrets) {
    const { perfect, good } = scoreGuess(secret, guess);
    const key = perfect === guess.length ? -1 : perfect * 100 + good;
    if (!parts.has(key)) parts.set(key, []);
    parts.get(key)?.push(secret);
  }
  return parts;
}

const allGuesses = (board: Board) => [...CodeSet.all({ ...board, repeats: true })];
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

test('the kernel keeps exactly the secrets that the engine does, in both of its forms', () => {
  fc.assert(
    fc.property(games(70_000, 3), ({ board, turns, fitting }) => {
      const kernel = startKernel(board);
      kernel.prepareLottery();
      kernel.follow(turns);
      let count = kernel.refill();
      for (const { guess, perfect, good } of turns)
        count = kernel.sift(numberOf(guess, board), perfect, good);
      const listed = (length: number, at: (index: number) => number) =>
        Array.from({ length }, (_, index) => codeOf(at(index), board)).join(' ');
      expect(listed(kernel.secretCount(), kernel.secretAt)).toBe(fitting.join(' '));
      expect(listed(count, kernel.ticket)).toBe(fitting.join(' '));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each<[string, (sizes: number[]) => number]>([
  ['knuth', (sizes) => Math.max(...sizes)],
  ['entropy', (sizes) => sum(sizes.map((size) => size * Math.log2(size)))],
  ['expected-size', (sizes) => sum(sizes.map((size) => size * size))],
  ['most-parts', (sizes) => -sizes.length],
])('%s picks the guess that scoring every code with the engine does', (name, costOf) => {
  fc.assert(
    fc.property(games(1100, 3), ({ board, turns, fitting }) => {
      const ranked = allGuesses(board).map((guess) => {
        const parts = partsOf(fitting, guess);
        return {
          guess,
          canWin: parts.has(-1),
          cost: costOf([...parts.values()].map(({ length }) => length)),
        };
      });
      const lowest = Math.min(...ranked.map(({ cost }) => cost));
      const best = ranked.filter(({ cost }) => cost < lowest + 1e-9);
      const player = MASTERMIND_STRATEGIES[name].start(board, 1);
      expect(player.move(turns, {} as Random)).toEqual((best.find(({ canWin }) => canWin) ?? best[0]).guess);
    }),
    { seed: 2, numRuns: 100 },
  );
});

test('optimal picks a guess as good as a search without bounds or symmetry finds', () => {
  fc.assert(
    fc.property(games(64, 1), ({ board, turns, fitting }) => {
      fc.pre(board.holes > 1);
      const guesses = allGuesses(board);
      const known = new Map<string, number>();
      const totalAfter = (secrets: Code[], guess: Code): number => {
        const parts = [...partsOf(secrets, guess)].flatMap(([key, part]) => (key < 0 ? [] : [part]));
        return parts[0]?.length === secrets.length ? Infinity : secrets.length + sum(parts.map(fewest));
      };
      const fewest = (secrets: Code[]): number => {
        if (secrets.length <= 2) return 2 * secrets.length - 1;
        const key = secrets.join(' ');
        if (!known.has(key)) known.set(key, Math.min(...guesses.map((guess) => totalAfter(secrets, guess))));
        return known.get(key) as number;
      };
      const guess = MASTERMIND_STRATEGIES.optimal.start(board, 1).move(turns, {} as Random) as Code;
      expect(totalAfter(fitting, guess)).toBe(fewest(fitting));
    }),
    { seed: 3, numRuns: 25 },
  );
});
