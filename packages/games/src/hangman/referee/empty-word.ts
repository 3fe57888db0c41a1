import { fail, type Verdict } from '@gamemark/referee';
import { excerpt, launchOf } from '@gamemark/referee/judges';
import { isBroken, type Step } from '@gamemark/referee/reading';
import type { Study } from './record.ts';

/** The games whose word was empty: they alone showed no blanks, and were over before a letter was found. */
export function gamesWithoutWord(studies: readonly Study[]): Study[] {
  const isSound = ({ word, openingLengths }: Study): boolean =>
    !!word && openingLengths.includes(word.length);
  const sound = studies.filter(isSound);
  if (sound.length <= studies.length / 2) return [];
  // Part of a drawing can look like blanks, but then the same number of them shows in every game.
  const isArt = (length: number): boolean =>
    sound.every(({ openingLengths }) => openingLengths.includes(length));
  return studies.filter((study) => {
    const { game, openingLengths, shown } = study;
    const [first, second] = game.turns;
    const isOverAtOnce = first
      ? first.saysWon && !second && !shown[0]?.grew
      : game.start === 'over' && !game.opening.some(isBroken);
    return isOverAtOnce && game.opening.some(({ text }) => text.trim() !== '') && openingLengths.every(isArt);
  });
}

export function emptyWordFault({ game }: Study): Verdict {
  const steps: Step[] = [...game.opening, ...game.turns];
  return fail(
    `Game ${game.number}. The word was empty: there were no blanks, and the game was over at once.`,
    {
      hint: 'The list holds an empty word. Splitting a file at its line breaks leaves one after the last line, and one for each empty line.',
      evidence: {
        launch: launchOf(game),
        transcript: excerpt(game, steps, { step: steps.at(-1) as Step, note: 'there was no word to guess' }),
        reproduce: 'Print your whole list, and look for an empty entry.',
      },
    },
  );
}
