import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeclaration } from '../src/checks/java-declaration.ts';

test.each([
  ['private String[] words;', { kind: 'field', modifiers: ['private'], type: ['String[]'], name: 'words' }],
  ['int grid[][]', { kind: 'field', type: ['int[][]'], name: 'grid' }],
  ['Map<String, List<Integer>> scores', { type: ['Map'], name: 'scores' }],
  ['public Row(int[] pegs)', { kind: 'constructor', modifiers: ['public'], parameters: [['int[]']] }],
  ['static void main(String... args)', { kind: 'method', parameters: [['String[]']], isOpen: false }],
  ['void main(String args[])', { parameters: [['String[]']] }],
  ['int any(Row | int[], ...)', { name: 'any', parameters: [['Row', 'int[]']], isOpen: true }],
  ['void play(final java.util.Scanner in)', { parameters: [['Scanner']] }],
])('reads %s', (text, expected) => {
  expect(parseDeclaration(text)).toMatchObject(expected);
});

test.each([
  '',
  'count',
  'privat int count',
  'int count = 0',
  'void play(Scanner',
  'void f(..., int)',
  'private count',
])('refuses "%s"', (text) => expect(parseDeclaration(text)).toBeUndefined());

test('spacing never changes what is read', () => {
  const tokens = 'public static int [ ] score ( Row | int [ ] guess , int perfect )'.split(' ');
  const { text: _, ...expected } = parseDeclaration('public static int[] score(Row|int[], int)') ?? {};
  const gaps = fc.array(fc.constantFrom('', ' ', '\t ', '\u00a0'), { minLength: tokens.length });
  fc.assert(
    fc.property(gaps, (chosen) => {
      const needsGap = (at) => /\w/.test(tokens[at]) && /\w/.test(tokens[at + 1] ?? '');
      const text = tokens.map((token, at) => token + (chosen[at] || (needsGap(at) ? ' ' : ''))).join('');
      expect(parseDeclaration(text)).toMatchObject(expected);
    }),
    { seed: 1 },
  );
});
