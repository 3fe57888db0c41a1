import { parseTemplate } from '@gamemark/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../assignments/src/index.ts';
import { rubricOf } from '../src/table.ts';
import { HANGMAN_FAULTS, MASTERMIND_FAULTS, refereeFaultyGame } from './support/faulty-games.ts';

const [lab, v2] = await Promise.all(['mastermind', 'hangman-team-v2'].map((name) => loadAssignment(name)));
const line = (text) => ({ text, stated: true, also: [] });
const limited = {
  ...lab,
  rules: { ...lab.rules, holes: 4, colorRange: null, guessLimit: 10 },
  lines: { ...lab.lines, welcome: line('Welcome to the game.'), lose: line('Too bad. It was {secret}.') },
};
const hangman = {
  ...v2,
  rules: { ...v2.rules, wordGuess: 'not-allowed' },
  open: ['repeatedGuess'],
  points: { ...v2.points, 'first-character': 2 },
};
const GAMES = [
  { name: 'the Mastermind lab', assignment: lab, faults: MASTERMIND_FAULTS },
  { name: 'Mastermind with a limit', assignment: limited, faults: MASTERMIND_FAULTS },
  { name: 'Hangman', assignment: hangman, faults: HANGMAN_FAULTS },
];
const RUNS = Number(process.env.GAMEMARK_PROPERTY_RUNS ?? 16);
const seed = fc.noShrink(fc.integer({ min: 1, max: 1e6 }));

const wordOf = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 8 });
const VOCABULARIES = {
  'another language': fc.oneof(wordOf('bdgkmnprtzäéoü'), wordOf('абвгдежзклмнопрст')),
  'misleading English': fc.constantFrom(
    ...'guess letter wrong right correct again please only word good perfect code try next game over miss out of lives choose enter round another already'.split(
      ' ',
    ),
  ),
};
const PROMPTS = ['intro', 'next', 'prompt', 'again', 'invalid'];

/** The same lines with the same slots in other words. No two lines are alike. */
function rewordings(lines, word) {
  const phrase = fc.array(word, { minLength: 2, maxLength: 4 }).map((words) => words.join(' '));
  const reworded = Object.entries(lines).map(([id, { text }]) => {
    const slots = parseTemplate(text).flatMap((part) => ('slot' in part ? `{${part.slot}}` : []));
    const marks = PROMPTS.includes(id) ? [': ', '? ', '?', '', ':\n> '] : ['.', '!', ''];
    const wording = fc
      .tuple(phrase, fc.boolean(), fc.constantFrom(...marks))
      .map(([words, slotsFirst, mark]) =>
        slots.includes('{board}')
          ? text
          : (slotsFirst ? [...slots, words] : [words, ...slots]).join(' ') + mark,
      );
    return [id, wording.map(line)];
  });
  const wordsOf = ({ text }) => text.replace(/\{\w+\}|[^\p{L}]/gu, '');
  return fc.noShrink(fc.record(Object.fromEntries(reworded))).filter((each) => {
    const texts = Object.values(each).map(wordsOf).filter(Boolean);
    return new Set(texts).size === texts.length;
  });
}

function unstated(assignment) {
  const lines = Object.entries(assignment.lines).map(([id, each]) => [id, { ...each, stated: false }]);
  return { ...assignment, lines: Object.fromEntries(lines) };
}

function logicLapses(assignment, { verdicts }, statuses) {
  return rubricOf(assignment)
    .filter(({ id, group }) => group === 'logic' && statuses.includes(verdicts[id].status))
    .map(({ id }) => `${id} ${verdicts[id].status}: ${verdicts[id].message}`);
}

function scoreOf(assignment, { verdicts }) {
  const passed = rubricOf(assignment).filter(({ id }) => verdicts[id]?.status === 'pass');
  return passed.reduce((sum, { points }) => sum + points, 0);
}

describe.each(GAMES)('$name', ({ assignment, faults }) => {
  const open = unstated(assignment);

  test.each(Object.entries(VOCABULARIES))('passes every check of logic in %s', (_, word) =>
    fc.assert(
      fc.asyncProperty(seed, rewordings(assignment.lines, word), async (seed, lines) => {
        const ruling = await refereeFaultyGame(open, seed, [], lines);
        expect(logicLapses(open, ruling, ['fail', 'skipped', 'undecided'])).toEqual([]);
      }),
      { seed: 1, numRuns: RUNS },
    ),
  );

  test.each(Object.entries(faults))('that %s fails %s alone', (fault, check) =>
    fc.assert(
      fc.asyncProperty(seed, async (seed) => {
        const { verdicts } = await refereeFaultyGame(assignment, seed, [fault]);
        const failed = Object.entries(verdicts).filter(([, { status }]) => /fail|undecided/.test(status));
        expect(
          failed.map(([id, { status }]) => `${id} ${status}`),
          failed.map(([, { message }]) => message).join('\n'),
        ).toEqual([`${check} fail`]);
      }),
      { seed: 1, numRuns: Math.ceil(RUNS / 8) },
    ),
  );

  // In unknown words, a second number that includes the perfect pegs is a total, and no fault.
  const known = Object.entries(faults).filter(
    ([fault, check]) => rubricOf(open).some(({ id }) => id === check) && fault !== 'good includes perfect',
  );
  test.each(known)('that %s in another language fails %s alone', (fault, check) =>
    fc.assert(
      fc.asyncProperty(
        seed,
        rewordings(assignment.lines, VOCABULARIES['another language']),
        async (seed, lines) => {
          const failed = logicLapses(open, await refereeFaultyGame(open, seed, [fault], lines), ['fail']);
          expect(
            failed.map((each) => each.split(' ')[0]),
            failed.join('\n'),
          ).toEqual([check]);
        },
      ),
      { seed: 1, numRuns: Math.ceil(RUNS / 8) },
    ),
  );

  test('scores no more with two faults than with either', async () => {
    const names = Object.keys(faults);
    const scoreWith = async (...some) => scoreOf(assignment, await refereeFaultyGame(assignment, RUNS, some));
    const singles = new Map();
    for (const name of names) singles.set(name, await scoreWith(name));
    const raised = [];
    for (const [index, one] of names.entries())
      for (const other of names.slice(index + 1)) {
        // Two faults of one check may cancel out, as two wrong limits do.
        if (faults[one] === faults[other]) continue;
        const both = await scoreWith(one, other);
        if (both > Math.min(singles.get(one), singles.get(other)))
          raised.push(`${one} (${singles.get(one)}) and ${other} (${singles.get(other)}): ${both}`);
      }
    expect(raised).toEqual([]);
  });
});
