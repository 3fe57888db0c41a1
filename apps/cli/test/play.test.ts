import { once } from 'node:events';
import { builtInNames, loadAssignment } from '@gamemark/assignments';
import { parseTranscript } from '@gamemark/engine';
import { productPath } from '@gamemark/games';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const BIN = productPath('bin', 'gamemark-play.js');

function play(args: string[], input = '') {
  return execa(process.execPath, [BIN, ...args], { input, reject: false, stripFinalNewline: false });
}

test.each([...builtInNames(), productPath('fixtures', 'examples', 'colour-pegs')])(
  '%s prints its sample byte for byte',
  async (name) => {
    const [sample] = (await loadAssignment(name)).samples;
    const { opening, exchanges } = parseTranscript(sample?.text ?? '');
    const { stdout, stderr, exitCode } = await play(
      [name, '--secret', sample?.secret ?? ''],
      exchanges.map(({ typed }) => `${typed}\r\n`).join(''),
    );
    // The Hangman lab's sample stops before its next prompt.
    const rest = name === 'hangman' ? '\nYour guess: ' : '';
    expect({ stdout, stderr, exitCode }).toEqual({
      stdout: opening + exchanges.map(({ printed }) => printed).join('') + rest,
      stderr: '',
      exitCode: 0,
    });
  },
);

test('a seed repeats a game, and another seed does not', async () => {
  const games = await Promise.all(
    ['1', '1', '2'].map((seed) => play(['hangman', '--seed', seed], '#\n'.repeat(5))),
  );
  const [first, same, other] = games.map(({ stdout }) => /The word was "(\w+)"/.exec(stdout)?.[1]);
  expect(same).toBe(first);
  expect(other).not.toBe(first);
});

test('ends with its game, though its input stays open', async () => {
  const game = execa(process.execPath, [BIN, 'hangman', '--secret', 'a']);
  game.stdin.write('a\n');
  expect((await game).stdout).toContain('You win!');
});

test.skipIf(process.platform === 'win32')('Ctrl-C ends it quietly', async () => {
  const game = execa(process.execPath, [BIN, 'mastermind'], { reject: false });
  await once(game.stdout, 'data');
  game.kill('SIGINT');
  expect(await game).toMatchObject({ exitCode: 130, stderr: '' });
});

test.each([
  [[], 'Name an assignment.'],
  [['hangmen'], 'Did you mean "hangman"?'],
  [['hangman', '--sede', '1'], "Unknown option '--sede'"],
  [['hangman', '--seed', 'x'], '--seed must be a whole number'],
  [['hangman', '--secret', 'two words'], 'do not allow "two words"'],
  [['mastermind', '--secret', '9 9 9 9 9'], 'Give 5 pegs from 6 colours'],
  [[productPath('fixtures', 'examples', 'temperature')], 'has no game to play'],
])('%j is wrong usage', async (args, message) => {
  expect(await play(args)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
