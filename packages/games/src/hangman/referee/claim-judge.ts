import { pass, type Verdict } from '@gamemark/referee';
import type { Unseen } from '@gamemark/referee/judges';
import { maskNumbers, sentencesOf } from '@gamemark/referee/reading';
import { failAt, isHit, viewsOf } from './facts.ts';
import type { Shown, Study } from './record.ts';

/** A sentence must have come this often before it is taken for the program's way to say hit or miss. */
const LEAST_TURNS = 4;
const FLAG_HINT =
  'The flag for a match is overwritten by later letters, not reset for each guess, or tested the wrong way round.';

interface Guess {
  study: Study;
  shown: Shown;
  hit: boolean;
}

export function judgeHitOrMiss(studies: readonly Study[]): Verdict | Unseen {
  const guesses = studies.flatMap((study) =>
    study.shown.flatMap((shown): Guess[] => {
      const hit = isHit(study, shown);
      return shown.turn.kind !== 'letter' || shown.turn.isRepeat || hit === undefined
        ? []
        : [{ study, shown, hit }];
    }),
  );
  const fault = guesses.map(statedFault).find(Boolean) ?? hitAnsweredAsMiss(guesses);
  return fault ?? (guesses.length > 0 ? pass('No guess was wrongly called a hit or a miss.') : undefined);
}

function statedFault(guess: Guess): Verdict | undefined {
  const { study, shown } = guess;
  const { claim, letter } = shown.turn;
  if (!claim) return undefined;
  if (!viewsOf(study, shown).some((view) => claim.says === (view ? 'hit' : 'miss'))) {
    const hint =
      claim.says === 'both'
        ? 'A sentence is printed inside the loop over the letters, or outside its if.'
        : FLAG_HINT;
    return wrongClaim(guess, hint, claim.source);
  }
  if (!claim.letter || claim.letter.toLowerCase() === letter) return undefined;
  const what = `"${shown.turn.typed}" was guessed, but the program speaks of "${claim.letter}".`;
  const hint = 'Another variable than the guess is printed.';
  return failAt(study, shown, what, `should name "${letter}"`, hint, claim.source);
}

/**
 * For sentences in the student's own words: every miss gets one sentence, and most hits get another in
 * its place, but this hit got the one for a miss.
 */
function hitAnsweredAsMiss(all: readonly Guess[]): Verdict | undefined {
  const guesses = all
    .filter(({ shown: { turn, grew }, hit }) => !turn.isOver && !turn.claim && grew === hit)
    .map((guess) => ({ ...guess, sentences: shapesOf(guess.shown) }));
  const [misses = [], hits = []] = [false, true].map((hit) => guesses.filter((guess) => guess.hit === hit));
  if (misses.length < LEAST_TURNS) return undefined;
  const inAll = (some: typeof guesses): string[] =>
    [...(some[0]?.sentences.keys() ?? [])].filter((shape) =>
      some.every(({ sentences }) => sentences.has(shape)),
    );
  for (const ofMiss of inAll(misses)) {
    const odd = hits.find(({ sentences }) => sentences.has(ofMiss));
    const usual = hits.filter(({ sentences }) => !sentences.has(ofMiss));
    // A line such as "Wrong so far: x" stays once it has come, so it says nothing of this guess.
    const goesAway = usual.some(({ study, shown }) =>
      study.shown.slice(0, study.shown.indexOf(shown)).some(({ grew }) => !grew),
    );
    const isOfHitsAlone = (shape: string): boolean =>
      [odd, ...misses].every((guess) => !guess?.sentences.has(shape));
    if (odd && usual.length >= LEAST_TURNS && goesAway && inAll(usual).some(isOfHitsAlone))
      return wrongClaim(odd, FLAG_HINT, odd.sentences.get(ofMiss));
  }
  return undefined;
}

/** The turn's sentences with words in them, by what stays the same from turn to turn. */
function shapesOf({ turn, line = '' }: Shown): Map<string, string> {
  const sentences = sentencesOf(turn.text.replace(line, '')).filter((sentence) => /\p{L}{2}/u.test(sentence));
  return new Map(
    sentences.map((sentence) => [
      maskNumbers(sentence).replace(/(?<!\p{L})\p{L}(?!\p{L})|[^\p{L}]/gu, ''),
      sentence,
    ]),
  );
}

function wrongClaim({ study, shown, hit }: Guess, hint: string, source?: string): Verdict {
  const what = `"${shown.turn.typed}" is ${hit ? '' : 'not '}in the word, but the program said otherwise.`;
  return failAt(study, shown, what, `should be a ${hit ? 'hit' : 'miss'}`, hint, source);
}
