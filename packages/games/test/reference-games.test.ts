import { playLines } from '@gamemark/engine';
import { describe, expect, test } from 'vitest';
import { drawFigure } from '../src/hangman/assignment/figure.ts';
import { startMastermindGame } from '../src/mastermind/assignment/reference-game.ts';
import type { MastermindSpec } from '../src/mastermind/assignment/spec.ts';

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

function replies(changes: object, typed: string[]) {
  const game = startMastermindGame({ ...SPEC, ...changes }, { drawSecret: () => [0, 1, 2] });
  return [game.opening, ...playLines(game, typed).exchanges.map(({ printed }) => printed)];
}

describe('Mastermind', () => {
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

test.each(Array.from({ length: 26 }, (_, index) => index + 1))(
  'with a limit of %i, every miss changes the figure',
  (missLimit) => {
    const stages = (figure: 'grows' | 'shrinks') =>
      Array.from({ length: missLimit + 1 }, (_, misses) => drawFigure({ figure, missLimit }, misses));
    const ink = stages('grows').map((picture) => picture.replace(/\s/g, '').length);
    expect(ink).toEqual([...new Set(ink)].sort((one, other) => one - other));
    expect(stages('grows').at(-1)).toContain('/ \\');
    expect(stages('shrinks')).toEqual(stages('grows').reverse());
  },
);
