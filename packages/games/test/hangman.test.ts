import { seededRandom } from '@gamemark/engine';
import { ALPHABET } from '@gamemark/engine/hangman';
import { sentencesOf } from '@gamemark/referee/reading';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../assignments/src/index.ts';
import { BoardTracker } from '../src/hangman/reading/board-tracker.ts';
import { readNamedWords } from '../src/hangman/reading/claims.ts';
import { HangmanParser } from '../src/hangman/reading/parser.ts';
import { findWords } from '../src/hangman/referee/word-sources.ts';
import { lapsesOf, refereeHangmanInMemory } from './support/in-memory.ts';

const [lab, v1, v2] = await Promise.all(
  ['hangman', 'hangman-team-v1', 'hangman-team-v2'].map((name) => loadAssignment(name)),
);
const WORDS = ['banana', 'kernel', 'lost', 'puppy', 'rhythm', 'ox', 'mississippi', 'cater', 'later'];
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const withRules = (assignment, rules) => ({ ...assignment, rules: { ...assignment.rules, ...rules } });
const nonsense = (count, seed) => {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () =>
    Array.from({ length: 5 + random.below(5) }, () => random.pick(ALPHABET)).join(''),
  );
};
async function expectLapses(assignment, words, options, expected) {
  for (const seed of seeds(5)) {
    const ruling = await refereeHangmanInMemory(assignment, seed, words, options);
    const said = Object.values(ruling.verdicts).filter(({ status }) => status === 'fail');
    expect(lapsesOf(ruling), `seed ${seed}: ${JSON.stringify(said)}`).toEqual(expected);
  }
}

describe.each([lab, v1, v2])('correct play of $name', (assignment) => {
  test('raises no alarm', () => expectLapses(assignment, WORDS, {}, {}));
  test('on words that are one letter from a word of its prompt', () =>
    expectLapses(
      assignment,
      ['better', 'setter', 'guest', 'worm', 'latter'],
      { listed: ['better', 'setter', 'guest', 'worm', 'latter'] },
      {},
    ));
  test('on a list of 3', () => expectLapses(assignment, ['apple', 'grape', 'melon'], {}, {}));
  test('on words that its messages use', () =>
    expectLapses(
      assignment,
      [
        'correct',
        'victory',
        'defeat',
        'wrong',
        'again',
        'sorry',
        'guess',
        'guest',
        'found',
        'congratulations',
        'never',
      ],
      {},
      {},
    ));
  test('on words that neither its source nor a dictionary has', () =>
    expectLapses(assignment, nonsense(4, 1), { listed: [] }, {}));
  test("on hidden words, when its messages look like the source's list", () => {
    const lose = assignment.lines.lose.stated ? {} : { text: 'LOSER {word}\nFarewell' };
    const plays = {
      ...assignment,
      lines: { ...assignment.lines, lose: { ...assignment.lines.lose, ...lose } },
    };
    const listed = ['WIN', 'LOSER', 'Hanged', 'Farewell'];
    const words = ['silver', 'evenly', 'chorus', 'painted', 'forest'];
    return expectLapses(assignment, words, { plays, listed, dictionary: words }, {});
  });
  test('on a list of 300,000', async () => {
    expect(lapsesOf(await refereeHangmanInMemory(assignment, 1, nonsense(300_000, 2)))).toEqual({});
  });
  test('when it never names the word', () => {
    const { win, lose } = assignment.lines;
    const silent = (line) => (line.stated ? line : { ...line, text: 'The end.' });
    const plays = { ...assignment, lines: { ...assignment.lines, win: silent(win), lose: silent(lose) } };
    return expectLapses(assignment, nonsense(3, 3), { plays, listed: [] }, {});
  });
});

test.each([3, 12, 20])('a limit of %i passes where the limit is open', (missLimit) =>
  expectLapses(v1, WORDS, { plays: withRules(v1, { missLimit }) }, {}),
);

describe('the board is read', () => {
  const board = /^(?:[a-z_] )+[a-z_]$/gm;
  const styles = {
    'as stars': (cells) => cells.join('').replaceAll('_', '*'),
    'as double blanks': (cells) => cells.join(' ').replaceAll('_', '__'),
    'as a printed list': (cells) => `[${cells.map((cell) => `'${cell}'`).join(', ')}]`,
    'in boxes': (cells) => cells.map((cell) => `[${cell === '_' ? ' ' : cell}]`).join(''),
    'in capitals and colour': (cells) => `\u001b[32m${cells.join(' ').toUpperCase()}\u001b[0m`,
    'with a space after blanks alone': (cells) => cells.join('').replaceAll('_', '_ '),
    'after a word of one letter': (cells) => `I have a ${cells.join(' ')} (a-z)`,
    'beside art': (cells) => ` |_o_   ${cells.join(' ')}   --|--`,
    'between rules of its own length': (cells) =>
      ['_'.repeat(cells.length), cells.join(''), '_'.repeat(6)].join('\n'),
    'wrapped over two lines': (cells) => `${cells.slice(0, 3).join(' ')}\n${cells.slice(3).join(' ')}`,
    'above slots for the wrong letters': (cells) =>
      `Word: ${cells.join(' ')}\nMisses: ${'q'.padEnd(cells.length, '_')}`,
    'below a logo': (cells) => `| |__   __ _ _ __   __ _\n|_| |_|\\__,_|_| |_|\n${cells.join(' ')}`,
    'as dots': (cells) => `Word: ${cells.join('').replaceAll('_', '.')}`,
  };
  test.each(Object.entries(styles))('%s', (_, draw) => {
    const rewrite = (text) => text.replace(board, (line) => draw(line.split(' ')));
    return expectLapses(v2, WORDS, { rewrite }, {});
  });
});

describe('other words cost no logic points', () => {
  test.each(['Introduce yourself: ', 'Press any key to get your word', 'Ready to guess the word? (y/n) '])(
    'the question %j',
    (ask) => expectLapses(lab, WORDS, { plays: { ...lab, questions: [{ ask, answer: '' }] } }, {}),
  );
  test.each([
    ['He lives another day.', 'RIP', '[Enter] to quit'],
    ['You win, and you lost only {misses} lives.', 'Maybe you win next time. It was {word}.', 'Once more? '],
    [':-)', ':-(', 'Bis bald'],
  ])('the endings %j and %j', (win, lose, again) => {
    const line = (text) => ({ text, stated: false, also: [] });
    const lines = { ...lab.lines, win: line(win), lose: line(lose), again: line(again) };
    return expectLapses(lab, WORDS, { plays: { ...lab, lines, replay: { yes: 'y', no: 'n' } } }, {});
  });
  test.each(['is not in the word.', 'is not in the word:'])(
    '%j does not name the next word printed',
    (miss) => {
      const rewrite = (text) =>
        text.replace(/Unlucky! The word was (\w+)./, 'Too bad: $1').replace('is not in the word.', miss);
      const words = ['integers', 'flexible', 'attitude', 'contents'];
      return expectLapses(v2, words, { rewrite, listed: [], dictionary: words }, { 'wording-lose': 'fail' });
    },
  );
  test('a prompt that changes on every turn', () => {
    let turn = 0;
    const prompts = [
      'Your guess: ',
      'Go on: ',
      'Well? ',
      'Next> ',
      'And now: ',
      'Choose wisely: ',
      'Hurry up: ',
    ];
    const rewrite = (text) =>
      text.replace(
        /(?<=Yes, [\s\S]*)Guess a letter or the word: /,
        () => `${prompts[turn++ % 7].slice(0, -2)} ${ALPHABET[turn % 26].repeat(2)}: `,
      );
    return expectLapses(v2, WORDS, { rewrite }, {});
  });
  test.each(['Yes, n comes after m.', 'Tried: y e n', '[y, n]'])('the line %j asks nothing', (line) => {
    const rewrite = (text) => text.replace('Guess a letter or the word: ', `${line}\n> `);
    return expectLapses(v2, WORDS, { rewrite }, {});
  });
  test('a table of words and clues', () =>
    expectLapses(
      lab,
      ['tiger', 'lemon', 'chair'],
      { listed: ['tiger', 'animal', 'lemon', 'fruit', 'chair', 'thing'] },
      {},
    ));
});

describe('one fault costs once', () => {
  test.each([4, 6])('a limit of %i misses in the lab', (missLimit) =>
    expectLapses(lab, WORDS, { plays: withRules(lab, { missLimit }) }, { 'miss-count': 'fail' }),
  );
  test('a special character that costs an attempt', () =>
    expectLapses(
      v2,
      WORDS,
      { plays: withRules(v2, { nonLetter: 'miss' }) },
      { 'non-letter': 'fail', 'wording-not-letter': 'skipped' },
    ));
  test('a list whose last word is never drawn', () =>
    expectLapses(lab, WORDS.slice(0, -1), { listed: WORDS }, { 'random-word': 'fail' }));
  test('a list of short words', () =>
    expectLapses(lab, ['cat', 'dog', 'horse', 'mouse'], {}, { 'word-list': 'fail' }));
  test('a hit that is called a miss', () => {
    const rewrite = (text) => text.replace('Correct!', 'x not found!');
    return expectLapses(lab, WORDS, { rewrite }, { 'hit-or-miss': 'fail', 'wording-hit': 'skipped' });
  });
  test.each(['wordGuess', 'repeatedGuess'])('a closed rule on %s', async (rule) => {
    const assignment = { ...v2, open: v2.open.filter((each) => each !== rule) };
    await expectLapses(assignment, WORDS, {}, {});
    const plays = withRules(v2, { [rule]: rule === 'wordGuess' ? 'free' : 'played' });
    await expectLapses(
      assignment,
      WORDS,
      { plays },
      { [rule === 'wordGuess' ? 'word-guess' : 'repeated-guess']: 'fail' },
    );
  });
});

test.each([
  ['A.java', 'String[] w = {"apple", /* "pear", */ "grape",\n"melon"}; // "fig"'],
  ['A.java', 'w.add("apple");\nw.add("grape");\nw.add("melon");'],
  ['a.py', "w = 'apple grape melon'.split()  # don't 'fig'"],
  ['a.py', "w = ('apple grape '\n     'melon').split()"],
  ['words.txt', '\uFEFFWords\r\napple\r\n\r\ngrape\r\nmelon\r\n'],
  ['words.json', '["apple", "grape", "melon"]'],
])('the word list is found in %s: %j', (path, text) => {
  expect(findWords([{ path, bytes: Buffer.from(text) }]).lists).toEqual([['apple', 'grape', 'melon']]);
});

test('the letters used so far, printed after a repeat, do not complete a short word', () => {
  const tracker = new BoardTracker('Word: ---');
  const replies = { e: 'Word: e--', m: 'Word: em-', q: 'Word: em-' };
  for (const [letter, text] of [...Object.entries(replies), ['q', 'Used: [e, m, q]']])
    tracker.update(text, { letter, isOver: false, mayBeWon: true });
  expect(tracker.best(() => 0)?.current).toBe('em_');
});

test.each([
  ['Neat, that it is.\nPlay again?', []],
  ['The word was... apple', ['apple']],
  ['You guessed the word:\napple', ['apple']],
])('%j names %j', (text, words) => {
  const named = readNamedWords(text, new HangmanParser(v1).lines, sentencesOf(text));
  expect([...new Set(named.map(({ word }) => word))]).toEqual(words);
});

test('a last miss that is called "No, b" does not complete "nob"', () => {
  const tracker = new BoardTracker('_ _ _');
  for (const [letter, text] of Object.entries({ n: 'n _ _', o: 'n o _' }))
    tracker.update(text, { letter, isOver: false, mayBeWon: true });
  tracker.update('No, b is wrong.\nn o _\nIt was not.', { letter: 'b', isOver: true, mayBeWon: true });
  expect(tracker.best(() => 0)?.current).toBe('no_');
});
