// Judges of what a Hangman program shows beside its board: a welcome, a figure, and the used letters.

import { usedLetters } from '@gamemark/engine/hangman';
import { fail, pass, type Verdict } from '@gamemark/referee';
import { evidenceUpTo, excerpt, launchOf, type Unseen } from '@gamemark/referee/judges';
import { openingText } from '@gamemark/referee/play';
import { type LineReader, lastLines, type Step } from '@gamemark/referee/reading';
import type { HangmanAssignment, HangmanLine } from '../assignment/spec.ts';
import { failAt, isHit, isPlain } from './facts.ts';
import type { Shown, Study } from './record.ts';

/** Lettering made of signs is wider than any gallows. */
const TITLE_ART = { lines: 3, columns: 25 };
/** Pairs of misses in a row after which some stage of a figure must have come. */
const MISSES_WITHOUT_CHANGE = 4;

/** Any words at the start are a welcome, but for those of the board's and the prompt's own lines. */
export function judgeWelcome(studies: readonly Study[]): Verdict | Unseen {
  const study = studies.find(({ game, shown }) => game.replays === 0 && shown.some(({ grew }) => grew));
  if (!study) return undefined;
  const { game, shown } = study;
  const opening = openingText(game);
  const routine = shown
    .filter(({ turn }) => !turn.isOver)
    .flatMap(({ turn, line }) => [line, ...lastLines(turn.text, 1)]);
  const routineWords = new Set(routine.flatMap((line) => wordsIn(line ?? '')));
  const wideLines = opening.split('\n').filter((line) => line.trim().length >= TITLE_ART.columns);
  if (wordsIn(opening).some((word) => !routineWords.has(word)) || wideLines.length >= TITLE_ART.lines)
    return pass('The program greets the player.');
  return fail('The game starts without a welcome.', {
    hint: 'Nothing is printed before the blanks. Any greeting or title will do.',
    evidence: evidenceUpTo(game, { step: game.opening.at(-1) as Step, note: 'a welcome should come first' }),
  });
}

/** Between two misses in a row the board stands still, so any signs that change are a drawing. */
export function judgeFigure(studies: readonly Study[]): Verdict | Unseen {
  const pairs = studies.flatMap((study) => {
    const isMiss = (shown?: Shown): boolean =>
      shown?.turn.kind === 'letter' &&
      !shown.turn.isRepeat &&
      !shown.turn.isOver &&
      isHit(study, shown) === false;
    return study.shown.flatMap((shown, index) => {
      const previous = study.shown[index - 1];
      return previous && isMiss(previous) && isMiss(shown)
        ? [{ study, turns: [previous.turn, shown.turn] as const }]
        : [];
    });
  });
  if (pairs.some(({ turns: [one, other] }) => drawingIn(one.text) !== drawingIn(other.text)))
    return pass('A drawing changes as the misses add up.');
  const last = pairs.at(-1);
  if (!last || pairs.length < MISSES_WITHOUT_CHANGE) return undefined;
  const { game } = last.study;
  return fail(`Game ${game.number}. No figure changes as the misses add up.`, {
    hint: 'The stick figure is not printed, or is always printed at the same stage.',
    evidence: {
      launch: launchOf(game),
      transcript: excerpt(game, last.turns, { step: last.turns[1], note: 'the figure should have changed' }),
    },
  });
}

export function judgeUsedLetters(
  studies: readonly Study[],
  lines: LineReader<HangmanLine>,
  { rules }: HangmanAssignment,
): Verdict | Unseen {
  const id = lines.lines.progress?.text.includes('{guessed}') ? 'progress' : 'prompt';
  let seen = 0;
  for (const study of studies.filter(isPlain)) {
    const { word, shown } = study;
    for (const [index, each] of word ? shown.entries() : []) {
      const match = each.turn.isOver ? undefined : lines.find(id, each.turn.text).at(-1);
      const guessed = shown.slice(0, index + 1).map(({ turn }) => turn.letter);
      const right = usedLetters(rules, word ?? '', guessed);
      if (!match || right.length === 0) continue;
      seen++;
      const printed = match.slots.guessed?.toLowerCase().match(/\p{L}/gu) ?? [];
      const inOrder = (letters: string[]): string =>
        (rules.usedLetters?.sorted ? letters : letters.toSorted()).join(' ');
      if (inOrder([...printed]) === inOrder(right)) continue;
      const hint = 'A guess is not added to the list, the wrong guesses are, or the list is not sorted.';
      const note = `should list ${right.join(' ')}`;
      return failAt(study, each, 'The list of used letters is wrong.', note, hint, match.text);
    }
  }
  if (seen > 0) return pass(`Right after all ${seen} guesses.`);
  return studies.some(({ word }) => word)
    ? pass('No wrong list was printed; the line is marked for wording.')
    : undefined;
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}

/** What is left without words, numbers and the marks that sentences and lists have. A lone O may be a head. */
function drawingIn(text: string): string {
  return text.replace(/\p{L}{2,}|\d+|[a-np-z]|[\s,.:;!?'"[\]{}]/giu, '');
}
