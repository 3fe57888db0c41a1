import { describe, expect, test } from 'vitest';
import { load } from '../../assignments/test/support.ts';
import { lapsesOf, refereeHangmanInMemory, refereeMastermindInMemory } from './support/in-memory.ts';

const WORDS = ['banana', 'kernel', 'puppy', 'rhythm', 'cater', 'window', 'seventeen'];
const SEEDS = [1, 2, 3, 4];
const own = (text) => ({ text, stated: false, also: [] });
const speaking = (assignment, lines, settings = {}) => ({
  ...assignment,
  ...settings,
  lines: Object.fromEntries(Object.entries(lines).map(([id, text]) => [id, own(text)])),
});

const HANGMAN = `game: hangman
rules: { missLimit: 6 }
lines:
  prompt: { text: "{board} ", stated: false }
  win: { text: Won, stated: false }
  lose: { text: Lost, stated: false }
`;
const GERMAN = {
  start: '{board}',
  prompt: 'Dein Buchstabe: ',
  hit: 'Richtig',
  miss: 'Leider falsch',
  progress: '{board}',
  win: 'Gewonnen',
  lose: 'Verloren, es war {word}',
  again: 'Nochmal? ',
};

describe('Hangman', () => {
  async function expectLapses(settings, lines, options, expected, theirs = {}) {
    const assignment = await load(HANGMAN + settings);
    const plays = speaking(assignment, lines, theirs);
    for (const seed of SEEDS) {
      const ruling = await refereeHangmanInMemory(assignment, seed, WORDS, { plays, ...options });
      expect(lapsesOf(ruling), JSON.stringify(ruling.verdicts)).toEqual(expected);
    }
  }

  test('a question that ends in the prompt for a guess is still a question', () =>
    expectLapses('replay: true', { ...GERMAN, again: 'Nochmal? (y/n)\nDein Buchstabe: ' }, {}, {}));

  test('a guess whose check is removed is not played', async () => {
    const assignment = await load(`${HANGMAN.replace('6 }', '6, wordGuess: free }')}remove: word-guess`);
    const plays = speaking(assignment, GERMAN, { rules: { ...assignment.rules, wordGuess: 'miss' } });
    expect(lapsesOf(await refereeHangmanInMemory(assignment, 1, WORDS, { plays }))).toEqual({});
  });

  test('a wrong limit hides no other fault', async () => {
    const assignment = await load(HANGMAN.replace('6 }', '6, nonLetter: refused }'));
    const plays = speaking(assignment, GERMAN, {
      rules: { ...assignment.rules, missLimit: 5, nonLetter: 'miss' },
    });
    expect(lapsesOf(await refereeHangmanInMemory(assignment, 1, WORDS, { plays }))).toEqual({
      'miss-count': 'fail',
      'non-letter': 'fail',
    });
  });

  test.each(['x', 'X'])('blanks may be %j', (blank) =>
    expectLapses('', GERMAN, {}, {}, { notation: { blank, separator: ' ' } }),
  );

  test('a declared question is answered although it speaks of guessing', () =>
    expectLapses(
      'questions: [{ ask: "Mode? ", answer: "2" }]',
      GERMAN,
      {},
      {},
      {
        questions: [{ ask: 'Who guesses a letter first, 1 or 2? ', answer: '2' }],
      },
    ));

  test('a word of a phrase is not taken for the board', async () => {
    const assignment = await load(HANGMAN);
    const rewrite = (text) => text.replace(/^((?:[a-z_] ){3})((?:[a-z_] ){2})(?=[a-z_])/gm, '$1  $2  ');
    const words = ['eye to eye', 'try to fly', 'out of luck', 'bit by bit'];
    const options = {
      plays: speaking(assignment, GERMAN),
      rewrite,
      listed: [...words, 'to', 'of', 'eye', 'bit'],
    };
    const folded = words.map((word) => word.replaceAll(' ', ''));
    expect(lapsesOf(await refereeHangmanInMemory(assignment, 1, folded, options))).toEqual({});
  });

  test('a typed word is not mixed up with slots for the wrong letters', () => {
    let wrong = '';
    const rewrite = (text) => {
      wrong = /Richtig|falsch/.test(text) ? wrong + (text.match(/falsch (\w)/)?.[1] ?? '') : '';
      return text.replace(/^(?:[a-z_] )+[a-z_]$/m, (board) => `Daneben ${wrong.padEnd(6, '_')}\n${board}`);
    };
    const lines = { ...GERMAN, miss: 'Leider falsch {letter}' };
    return expectLapses('questions: [{ ask: "Wort? ", answer: "{word}" }]', lines, { rewrite }, {});
  });

  test('extra output between the rows of a stated line costs nothing', async () => {
    const assignment = await load(`${HANGMAN}  counter: "Daneben!\\nNoch {left} Leben"`);
    const plays = speaking(assignment, { ...GERMAN, counter: 'Daneben!\nWeiter so\nNoch {left} Leben' });
    expect(lapsesOf(await refereeHangmanInMemory(assignment, 1, WORDS, { plays }))).toEqual({});
  });

  test('a stated refusal may name the sign that was typed', async () => {
    const line = '{letter} ist kein Buchstabe.';
    const assignment = await load(
      `${HANGMAN.replace('6 }', '6, nonLetter: refused }')}  not-letter: "${line}"`,
    );
    const plays = speaking(assignment, { ...GERMAN, 'not-letter': line });
    expect(lapsesOf(await refereeHangmanInMemory(assignment, 1, WORDS, { plays }))).toEqual({});
  });

  test('a restart is seen in any language', () => expectLapses('replay: automatic', GERMAN, {}, {}));

  test('a question on every turn is answered in other words too', () =>
    expectLapses(
      'questions: [{ ask: "Give up? ", answer: n, when: turn }]',
      GERMAN,
      {},
      {},
      {
        questions: [{ ask: 'Aufgeben? ', answer: 'n', when: 'turn' }],
      },
    ));

  test('a question for a name that the file does not have costs nothing', () =>
    expectLapses('', GERMAN, {}, {}, { questions: [{ ask: 'Wie heisst du? ', answer: '' }] }));

  test('praise for a letter is no win, also without a prompt', () => {
    const { prompt: _, ...lines } = GERMAN;
    return expectLapses('', { ...lines, hit: 'You got it!' }, {}, {});
  });

  test('blanks may be any sign, also where the opening has none', () => {
    const { start: _, ...lines } = GERMAN;
    return expectLapses('', lines, {}, { blanks: 'fail' }, { notation: { blank: '?', separator: '' } });
  });

  test('a board that is never printed again fails the reveal', async () => {
    const assignment = await load(HANGMAN);
    const { progress: _, ...lines } = GERMAN;
    const { verdicts } = await refereeHangmanInMemory(assignment, 1, WORDS, {
      plays: speaking(assignment, lines),
    });
    expect(Object.keys(verdicts).filter((id) => verdicts[id].status === 'fail')).toEqual(['reveal']);
  });

  test('a win on the last life that ends as every loss does is a fault, in any language', () => {
    let misses = 0;
    const rewrite = (text) => {
      misses = /Richtig|falsch/.test(text) ? misses + Number(text.includes('falsch')) : 0;
      return misses === 5 ? text.replace('Gewonnen', 'Verloren, es war') : text;
    };
    return expectLapses('', GERMAN, { rewrite }, { win: 'fail' });
  });

  test.each(['Bis bald…', '⚠️ Ende — danke'])('the stated line %j matches itself', async (goodbye) => {
    const assignment = await load(`${HANGMAN}  goodbye: ${goodbye}`);
    const plays = speaking(assignment, { ...GERMAN, goodbye });
    expect(lapsesOf(await refereeHangmanInMemory(assignment, 1, WORDS, { plays }))).toEqual({});
  });
});

describe('Mastermind', () => {
  const game = (rules, rest = '') =>
    load(`game: mastermind
rules: ${rules}
lines:
  feedback: { text: "{perfect} and {good}", stated: false }
  win: { text: Won, stated: false }
${rest}`);
  const FRENCH = {
    intro: 'Votre essai ? ',
    feedback: '{perfect} bien placés, {good} mal placés',
    next: 'Votre essai ? ',
    invalid: 'Non valable, recommencez : ',
    win: 'Gagné !',
    lose: 'Perdu !',
    again: 'Rejouer ? ',
  };

  test.each(['', 'replay: true', 'replay: automatic'])('is played in French with %j', async (replay) => {
    const assignment = await game('{ holes: 4, colors: 6, guessLimit: 10 }', replay);
    for (const seed of SEEDS) {
      const ruling = await refereeMastermindInMemory(assignment, seed, {
        plays: speaking(assignment, FRENCH),
      });
      expect(lapsesOf(ruling), JSON.stringify(ruling.verdicts)).toEqual({});
    }
  });

  test('where no secret has repeats, what a guess with repeats scores is open', async () => {
    const assignment = await game('{ holes: 4, colors: 10, repeats: false }');
    const score = (secret, guess) => ({
      perfect: guess.filter((color, hole) => secret[hole] === color).length,
      good: guess.filter((color, hole) => secret[hole] !== color && secret.includes(color)).length,
    });
    expect(lapsesOf(await refereeMastermindInMemory(assignment, 1, { score }))).toEqual({});
  });

  test('a question on every turn that the file does not have is held, and named', async () => {
    const assignment = await game('{ holes: 4, colors: 6 }', 'replay: true');
    const questions = [{ ask: 'Resign? (y/n) ', answer: 'n', when: 'turn' }];
    const { verdicts } = await refereeMastermindInMemory(assignment, 1, {
      plays: speaking(assignment, FRENCH, { questions }),
    });
    expect(new Set(Object.values(verdicts).map(({ status }) => status))).toEqual(new Set(['undecided']));
    expect(verdicts.win.message).toContain('when: turn');
  });

  test('symbols that no secret fits, and that stand in no stated line, are held', async () => {
    const assignment = await load(`game: mastermind
rules: { holes: 4, colors: 6 }
lines: { feedback: { text: "{symbols}", stated: false }, win: { text: Won, stated: false } }`);
    const plays = speaking(assignment, { ...FRENCH, feedback: 'XXO' });
    const lapses = lapsesOf(await refereeMastermindInMemory(assignment, 1, { plays }));
    expect(new Set(Object.values(lapses))).toEqual(new Set(['undecided']));
  });

  test('counts are read from the newest row of a table', async () => {
    const assignment = await game(
      '{ holes: 4, colors: 6, guessLimit: 10 }',
      'notation: { history: newest-first }',
    );
    const plays = speaking(assignment, { ...FRENCH, feedback: '[{good}] {guess} [{perfect}]' });
    expect(lapsesOf(await refereeMastermindInMemory(assignment, 1, { plays }))).toEqual({});
  });

  test('a reply that the perfect count settles has no good count', async () => {
    const assignment = await game('{ holes: 4, colors: 6 }');
    const plays = speaking(assignment, { ...FRENCH, feedback: '{perfect} bien placés' });
    expect(lapsesOf(await refereeMastermindInMemory(assignment, 1, { plays }))).toEqual({
      'good-count': 'fail',
    });
  });

  test('symbols are read beside a guess whose letters look like them', async () => {
    const assignment = await load(`game: mastermind
rules: { holes: 4, colors: 4 }
notation: { colorNames: [b, g, o, r], separator: "", symbols: { perfect: x, good: o }, history: oldest-first }
lines:
  feedback: { text: "{guess} scores {symbols}", stated: false }
  win: { text: Won, stated: false }`);
    const plays = speaking(assignment, { ...FRENCH, feedback: '{guess} | {symbols}' });
    expect(lapsesOf(await refereeMastermindInMemory(assignment, 1, { plays }))).toEqual({});
  });
});
