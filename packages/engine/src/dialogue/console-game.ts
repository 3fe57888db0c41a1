import type { ConsoleGame, Line, Question, Replay } from './spec.ts';
import { fillTemplate } from './template.ts';
import type { Transcript } from './transcript.ts';

/** Yields what it prints before each read, is given the typed line, and returns its last words. */
export type Script = Generator<string, string, string>;

/** A line as it is printed; nothing when the assignment has no such line. */
export function say(
  line: Pick<Line, 'text'> | undefined,
  values: Record<string, string | number | undefined> = {},
): string {
  if (!line) return '';
  return fillTemplate(line.text, values) + (line.text.endsWith(' ') ? '' : '\n');
}

/** Asks the questions, then plays rounds for as long as the player wants. */
export function startSession(
  spec: { questions: readonly Question[]; replay: Replay | null; lines: { again?: Line } },
  banner: string,
  playRound: (unprinted: string, isFirst: boolean) => Script,
): ConsoleGame {
  function* session(): Script {
    let unprinted = banner;
    for (const { ask } of spec.questions) {
      yield unprinted + say({ text: ask });
      unprinted = '';
    }
    let ending = yield* playRound(unprinted, true);
    while (spec.replay) {
      const answer = yield ending + say(spec.lines.again);
      if (answer.trim().toLowerCase() !== spec.replay.yes.toLowerCase()) return '';
      ending = yield* playRound('', false);
    }
    return ending;
  }
  const script = session();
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
