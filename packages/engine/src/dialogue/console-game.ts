import type { ConsoleGame, Line, PlaySpec, Question } from './spec.ts';
import { questionsAt, TYPED_WORD } from './spec.ts';
import { fillTemplate } from './template.ts';
import type { Transcript } from './transcript.ts';

/** Yields what it prints before each read, is given the typed line, and returns its last words. */
type Script = Generator<string, string, string>;

/** A line as it is printed; nothing when the assignment has no such line. */
export function say(
  line: Pick<Line, 'text'> | undefined,
  values: Record<string, string | number | undefined> = {},
): string {
  if (!line) return '';
  return fillTemplate(line.text, values) + (line.text.endsWith(' ') ? '' : '\n');
}

/** How a round ended, and what it has yet to print. */
interface Outcome {
  unprinted: string;
  isWon: boolean;
}

export type Round = Generator<string, Outcome, string>;

/** Asks each question in turn. Returns what has yet to be printed, and the word if a player typed one. */
export function* ask(
  questions: readonly Question[],
  before: string,
): Generator<string, { unprinted: string; word?: string }, string> {
  let unprinted = before;
  let word: string | undefined;
  for (const question of questions) {
    const typed = yield unprinted + say({ text: question.ask });
    if (question.answer === TYPED_WORD) word = typed.trim();
    unprinted = '';
  }
  return { unprinted, word };
}

/** Asks the questions, then plays rounds for as long as the player wants. */
export function startConsoleGame(
  { questions, replay, lines }: PlaySpec,
  banner: string,
  playRound: (unprinted: string, isFirst: boolean, typedWord?: string) => Round,
): ConsoleGame {
  function* play(): Script {
    const wordQuestions = questions.filter(({ answer }) => answer === TYPED_WORD);
    let [unprinted, wins] = [banner, 0];
    for (let games = 1; ; games++) {
      const asked = yield* ask(games === 1 ? questionsAt('start', questions) : wordQuestions, unprinted);
      const outcome = yield* playRound(asked.unprinted, games === 1, asked.word);
      unprinted = outcome.unprinted;
      if (outcome.isWon) wins++;
      if (replay?.automatic) continue;
      const goodbye = say(lines.goodbye, { wins, games, losses: games - wins });
      if (!replay) return unprinted + goodbye;
      const answer = yield unprinted + say(lines.again);
      if (answer.trim().toLowerCase() !== replay.yes.toLowerCase()) return goodbye;
      unprinted = '';
    }
  }
  const script = play();
  return {
    opening: script.next().value,
    type(line) {
      const { value, done } = script.next(line);
      return { text: value ?? '', ended: done === true };
    },
  };
}

/** Types the lines until they run out or the game ends. */
export function playLines(game: ConsoleGame, lines: readonly string[]): Transcript {
  const exchanges: Transcript['exchanges'] = [];
  for (const typed of lines) {
    const { text, ended } = game.type(typed);
    exchanges.push({ typed, printed: text });
    if (ended) break;
  }
  return { opening: game.opening, exchanges };
}
