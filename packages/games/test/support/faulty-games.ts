import { type ConsoleGame, fillTemplate, type Lines, type Random, seededRandom } from '@gamemark/engine';
import { type Code, randomSecret, scoreGuess } from '@gamemark/engine/mastermind';
import { launchSeed } from '../../../runner/src/program/launch-seed.ts';
import { drawFigure } from '../../src/hangman/assignment/figure.ts';
import type { HangmanAssignment } from '../../src/hangman/assignment/spec.ts';
import { refereeWithWords } from '../../src/hangman/referee/referee.ts';
import type { MastermindAssignment } from '../../src/mastermind/assignment/spec.ts';
import { referee as refereeMastermind } from '../../src/mastermind/referee/referee.ts';
import { programOf } from './in-memory.ts';
// Games in memory that are written as a beginner would write them, with switches for beginners' faults.

/** Each fault, with the one check that it must fail. */
export const MASTERMIND_FAULTS = {
  'perfect skips the last hole': 'perfect-count',
  'perfect by first index': 'perfect-count',
  'good counts a peg twice': 'good-count',
  'good includes perfect': 'good-count',
  'wins with a wrong last hole': 'win',
  'plays on after a win': 'win',
  'numbers from 0': 'guess-number',
  'number is not reset': 'guess-number',
  'limit one too low': 'guess-limit',
  'never asks again': 'replay',
  'ignores no': 'replay',
  'fixed secret': 'random-secret',
  'same secret on replay': 'random-secret',
  'never draws colour 0': 'random-secret',
  'crashes on three equal pegs': 'runs',
  'refuses repeats': 'runs',
} as const;

export const HANGMAN_FAULTS = {
  'no opening blanks': 'blanks',
  'reveals one occurrence': 'reveal',
  'calls a hit on the first letter a miss': 'hit-or-miss',
  'limit one too high': 'miss-count',
  'limit one too low': 'miss-count',
  'hits cost': 'miss-count',
  'plays on after a win': 'win',
  'wins one letter early': 'win',
  'names another word': 'lose',
  'a sign costs': 'non-letter',
  'takes the last character': 'first-character',
  'misses are not reset': 'replay',
  'never asks again': 'replay',
  'ignores no': 'replay',
  'fixed word': 'random-word',
  'no welcome': 'welcome',
  'no figure': 'figure',
} as const;

export const WORDS = ['banana', 'kernel', 'puppy', 'rhythm', 'cater', 'window', 'seventeen'];

type Script = Generator<string, string, string>;
type Values = Record<string, string | number | undefined>;

/** Collects what is printed between two reads. */
class Screen<Id extends string> {
  private text = '';
  constructor(private readonly lines: Lines<Id>) {}

  print(text: string) {
    this.text += text;
  }

  say(id: Id, values: Values = {}) {
    const text = this.lines[id]?.text;
    if (text) this.print(fillTemplate(text, values) + (text.endsWith(' ') ? '' : '\n'));
  }

  flush() {
    const { text } = this;
    this.text = '';
    return text;
  }
}

function gameOf(script: Script): ConsoleGame {
  return {
    opening: script.next().value,
    type(line) {
      const { value, done } = script.next(line);
      return { text: value ?? '', ended: done === true };
    },
  };
}

function* playsAgain(screen: Screen<'again'>, has: (fault: 'never asks again' | 'ignores no') => boolean) {
  if (has('never asks again')) return false;
  screen.say('again');
  const answer: string = yield screen.flush();
  return answer === 'y' || has('ignores no');
}

function* mastermind({ rules, lines }: MastermindAssignment, faults: string[], random: Random): Script {
  const has = (fault: keyof typeof MASTERMIND_FAULTS) => faults.includes(fault);
  const screen = new Screen(lines);
  // Every other fault can show with this secret.
  const fixed = [2, 0, 2, 4, 1].slice(0, rules.holes);
  const draw = () =>
    (has('fixed secret') ? fixed : randomSecret(rules, random)).map((color) =>
      has('never draws colour 0') && color === 0 ? 1 + random.below(rules.colors - 1) : color,
    );
  const limit = (rules.guessLimit ?? 16) - 1;
  let [secret, number] = [draw(), 0];
  screen.say('welcome');
  do {
    if (!has('same secret on replay')) secret = draw();
    if (!has('number is not reset')) number = 0;
    screen.say('intro');
    for (let turn = 1; ; turn++) {
      let guess = (yield screen.flush()).split(' ').map(Number);
      const isLegal = () =>
        guess.length === rules.holes &&
        guess.every((color) => color < rules.colors) &&
        !(has('refuses repeats') && new Set(guess).size < 3);
      while (!isLegal()) {
        screen.say('invalid');
        guess = (yield screen.flush()).split(' ').map(Number);
      }
      if (has('crashes on three equal pegs') && guess[0] === guess[1] && guess[1] === guess[2])
        throw { kind: 'crash', summary: 'IndexError' };
      number++;
      const compared = has('wins with a wrong last hole') ? guess.slice(0, -1) : guess;
      if (compared.every((color, hole) => color === secret[hole])) {
        screen.say('win');
        if (!has('plays on after a win')) break;
      } else {
        const values = { ...countsOf(secret, guess, has), turn: number - Number(has('numbers from 0')) };
        for (const line of ['turn', 'perfect', 'good', 'feedback'] as const) screen.say(line, values);
      }
      if (turn === (has('limit one too low') ? limit : rules.guessLimit)) {
        screen.say('lose', { secret: secret.join(' ') });
        break;
      }
      screen.say('next');
    }
  } while (yield* playsAgain(screen, has));
  return screen.flush();
}

function countsOf(secret: Code, guess: Code, has: (fault: keyof typeof MASTERMIND_FAULTS) => boolean) {
  let { perfect, good } = scoreGuess(secret, guess);
  if (has('good includes perfect')) good += perfect;
  if (has('good counts a peg twice'))
    good = guess.filter((color, hole) => color !== secret[hole] && secret.includes(color)).length;
  if (has('perfect skips the last hole')) perfect -= Number(secret.at(-1) === guess.at(-1));
  if (has('perfect by first index'))
    perfect = guess.filter((color, hole) => secret.indexOf(color) === hole).length;
  return { perfect, good };
}

function* hangman({ rules, lines }: HangmanAssignment, faults: string[], random: Random): Script {
  const has = (fault: keyof typeof HANGMAN_FAULTS) => faults.includes(fault);
  const screen = new Screen(lines);
  const limit = rules.missLimit + Number(has('limit one too high')) - Number(has('limit one too low'));
  let misses = 0;
  if (!has('no welcome')) screen.say('welcome');
  do {
    const word = has('fixed word') ? 'kernel' : random.pick(WORDS);
    const cells = [...word].map(() => '_');
    const isWon = () => cells.filter((cell) => cell === '_').length <= Number(has('wins one letter early'));
    if (!has('misses are not reset')) misses = 0;
    if (!has('no opening blanks')) screen.say('start', { board: cells.join(' ') });
    while (misses < limit && (!isWon() || has('plays on after a win'))) {
      screen.say('prompt');
      const typed = yield screen.flush();
      const letter = typed.at(has('takes the last character') ? -1 : 0)?.toLowerCase() ?? '';
      if (!/[a-z]/.test(letter) && !has('a sign costs')) {
        screen.say('not-letter');
        continue;
      }
      const isHit = word.includes(letter);
      for (const [at, each] of [...word].entries())
        if (each === letter && (!has('reveals one occurrence') || at === word.indexOf(letter)))
          cells[at] = each;
      const isCalledHit = isHit && !(has('calls a hit on the first letter a miss') && word[0] === letter);
      screen.say(isCalledHit ? 'hit' : 'miss', { letter });
      if (!isHit || has('hits cost')) misses++;
      if (!isHit) screen.say('counter', { misses, left: limit - misses, limit });
      if (!isHit && !has('no figure')) screen.print(drawFigure(rules, Math.min(misses, rules.missLimit)));
      screen.say('progress', { board: cells.join(' ') });
    }
    const named = has('names another word') ? WORDS[(WORDS.indexOf(word) + 1) % WORDS.length] : word;
    screen.say(isWon() ? 'win' : 'lose', { word: isWon() ? word : named });
  } while (yield* playsAgain(screen, has));
  return screen.flush();
}

/** Referees a game that has the `faults`, and prints `lines` in place of the assignment's. */
export function refereeFaultyGame(
  assignment: MastermindAssignment | HangmanAssignment,
  seed: number,
  faults: string[],
  lines = assignment.lines,
) {
  const program = programOf((launch) => {
    const random = seededRandom(launchSeed(seed, launch).entropy);
    const play = assignment.game === 'mastermind' ? mastermind : hangman;
    return gameOf(play({ ...assignment, lines } as never, faults, random));
  });
  if (assignment.game === 'mastermind')
    return refereeMastermind(program, assignment, { random: seededRandom(seed), files: [] });
  const sources = { lists: [WORDS], singles: [], others: [] };
  return refereeWithWords(program, assignment, seededRandom(seed), { sources, loadDictionary: () => [] });
}
