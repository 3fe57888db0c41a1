import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CodeSet,
  countSecrets,
  formatCode,
  hasRepeats,
  isLegalGuess,
  type MastermindSpec,
  parseCode,
  playLines,
  randomSecret,
  scoreGuess,
  seededRandom,
  startMastermindGame,
} from '../src/index.ts';

const SEEDED = { seed: 1 };
const line = (text: string) => ({ text, stated: true, also: [] });
const SPEC: MastermindSpec = {
  game: 'mastermind',
  rules: { holes: 3, colors: 4, repeats: true, colorRange: null, guessLimit: null },
  notation: {
    colorNames: null,
    firstColor: 0,
    separator: ' ',
    onePegPerLine: false,
    symbols: { perfect: 'X', good: 'O', none: '.', separator: '' },
    history: 'none',
  },
  lines: {
    intro: line('Go'),
    peg: line('Peg {peg}: '),
    invalid: line('No'),
    feedback: line('{turn} {symbols}'),
    win: line('Won in {turn}'),
    lose: line('It was {secret}'),
    again: line('Again? '),
  },
  questions: [],
  replay: null,
};

const codePairs = fc.integer({ min: 2, max: 8 }).chain((holes) => {
  const code = fc.array(fc.nat(5), { minLength: holes, maxLength: holes });
  return fc.tuple(code, code);
});

function replies(changes: object, typed: string[]) {
  const game = startMastermindGame({ ...SPEC, ...changes }, { drawSecret: () => [0, 1, 2] });
  return [game.opening, ...playLines(game, typed).exchanges.map(({ printed }) => printed)];
}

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
  const notation = { ...SPEC.notation, ...changes };
  fc.assert(
    fc.property(codePairs, ([code]) => {
      expect(parseCode(formatCode(code, notation).toUpperCase(), 6, notation)).toEqual(code);
    }),
    SEEDED,
  );
});

describe('the game', () => {
  test('does not count a refused guess', () => {
    expect(replies({}, ['0 1', '0 1 4', '', '0 2 3', '0 1 2', 'unread'])).toEqual([
      'Go\n',
      'No\n',
      'No\n',
      'No\n',
      '1 XO.\n',
      'Won in 2\n',
    ]);
  });

  test('is lost after the last guess, unless that one wins', () => {
    const rules = { ...SPEC.rules, guessLimit: 1 };
    expect(replies({ rules }, ['3 3 3'])[1]).toBe('1 ...\nIt was 0 1 2\n');
    expect(replies({ rules }, ['0 1 2'])[1]).toBe('Won in 1\n');
  });

  test.each([
    ['oldest-first', '1 ...\n2 X..\n'],
    ['newest-first', '2 X..\n1 ...\n'],
  ])('reprints its history %s', (history, printed) => {
    expect(replies({ notation: { ...SPEC.notation, history } }, ['3 3 3', '0 0 0'])[2]).toBe(printed);
  });

  test('asks for each peg, and again for a wrong one', () => {
    expect(replies({ notation: { ...SPEC.notation, onePegPerLine: true } }, ['0', '9', '1', '2'])).toEqual([
      'Go\nPeg 1: ',
      'Peg 2: ',
      'No\nPeg 2: ',
      'Peg 3: ',
      'Won in 1\n',
    ]);
  });

  test('asks its questions once, and numbers each game from 1', () => {
    const changes = { questions: [{ ask: 'Name? ', answer: 'x' }], replay: { yes: 'oui', no: 'non' } };
    const won = 'Won in 1\nAgain? ';
    expect(replies(changes, ['x', '0 1 2', 'OUI', '0 1 2', 'non', 'unread'])).toEqual([
      'Name? ',
      'Go\n',
      won,
      'Go\n',
      won,
      '',
    ]);
  });
});
