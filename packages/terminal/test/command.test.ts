import { InputError } from '@gamemark/engine';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { commandLine, givenOnce, TEXT } from '../src/arguments.ts';
import { runCommand } from '../src/command.ts';
import { showProgress } from '../src/progress.ts';
import { markdownText, plainLine, plainText } from '../src/safe-text.ts';

function captureErrors() {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => write.mock.calls.map(([text]) => text).join('');
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  process.exitCode = undefined;
});

test.each([
  [new InputError('No such file.'), 'tool: No such file.\n', 2],
  [new Error('Broke\u001b[2J.'), 'tool: Broke\\x1b[2J.\n', 3],
  [new InputError('Unknown argument: redis://me:secret@host'), 'tool: Unknown argument: redis://host\n', 2],
])('%s is told, with its exit code', async (error, message, exitCode) => {
  const told = captureErrors();
  await runCommand('tool', () => Promise.reject(error));
  expect([told(), process.exitCode]).toEqual([message, exitCode]);
});

test.each([
  ['go', 'Something is missing.'],
  ['go far --by a --by b', '--by can be given only once.'],
  ['go far --fast', 'Unknown argument: fast'],
])('"%s" is wrong usage', async (words, cause) => {
  const told = captureErrors();
  const parser = commandLine('tool', words.split(' ')).command('go <where>', 'Go', (command) =>
    command.option('by', TEXT).check(givenOnce('by')),
  );
  await runCommand('tool', () => parser.parseAsync());
  expect(told()).toBe(
    `tool: ${cause}\nUsage: tool go <where>\nRun "tool --help", or add --help to a command, to see how to use it.\n`,
  );
});

test('progress adds a line to a log now and then, until it is stopped', () => {
  vi.useFakeTimers();
  const told = captureErrors();
  const stop = showProgress(
    (seconds) => `${seconds} s`,
    () => 0.5,
  );
  vi.advanceTimersByTime(25_000);
  stop();
  vi.advanceTimersByTime(25_000);
  expect(told()).toBe('10 s\n20 s\n');
});

test('safe text holds nothing that a terminal would obey', () => {
  const anyText = fc.string({ unit: fc.nat(0x2100).map((code) => String.fromCharCode(code)) });
  fc.assert(
    fc.property(anyText, (text) => {
      expect(plainText(text)).not.toMatch(/[^\P{Cc}\t\n]|\p{Bidi_Control}/u);
      expect(plainLine(text) + markdownText(text)).not.toMatch(/[^\P{Cc}\t]|\p{Bidi_Control}/u);
    }),
    { seed: 1, numRuns: 500 },
  );
});
