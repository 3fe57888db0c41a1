import { pass, type Verdict } from '@gamemark/referee';
import { markedUnder } from '@gamemark/referee/java';
import { type JavaClass, nameOf } from '@gamemark/runner/class-files';
import { type Behaviour, JAVA_BEHAVIOURS } from '../assignment/java-behaviours.ts';
import { type Draws, testDrawsWord } from './draws.ts';
import { type ClassGame, playGames } from './games.ts';
import { findGuessFaults, findOtherCounter, isIn, neverCounts } from './guessing.ts';
import { findWordMembers, type WordInspection, type WordMembers } from './members.ts';
import { testGivesMisses, testGivesWord, testKnowsSolved, testShowsProgress } from './queries.ts';

export async function testClasses(
  inspection: WordInspection,
  subjects: ReadonlyMap<string, JavaClass>,
): Promise<Partial<Record<Behaviour, Verdict>>> {
  const [subject] = JAVA_BEHAVIOURS.flatMap((behaviour) => subjects.get(behaviour) ?? []);
  if (!subject) return {};
  const parts = findWordMembers(inspection, subject);
  const draws = await testDrawsWord(inspection, parts);
  const { verdict, canPlay } = draws;
  if (!canPlay) {
    // The methods are as declared, and what they do shows in play.
    const declared = pass('It is declared as asked. Without a sound new object, we could not call it.');
    const others = verdict.status === 'undecided' ? verdict : declared;
    const all = Object.fromEntries(JAVA_BEHAVIOURS.map((behaviour) => [behaviour, others]));
    return { ...all, 'draws-word': verdict };
  }
  const games = await playInBestCase(inspection, subject, parts, draws);
  return {
    'draws-word': verdict,
    'guesses-letter': await testGuessesLetter(inspection, subject, parts, games),
    'knows-solved': testKnowsSolved(inspection, games),
    'gives-misses': testGivesMisses(inspection, games),
    'gives-word': testGivesWord(inspection, games),
    'shows-progress': await testShowsProgress(inspection, parts),
  };
}

/** Letter case is open, and `main` may change it before it calls the class. */
async function playInBestCase(
  inspection: WordInspection,
  subject: JavaClass,
  parts: WordMembers,
  draws: Draws,
): Promise<ClassGame[]> {
  if (draws.words.length === 0) return [];
  const asWritten = await playGames(inspection, subject, parts, draws, 'as-written');
  if (reveals(asWritten)) return asWritten;
  for (const letterCase of ['lower', 'upper'] as const) {
    const games = await playGames(inspection, subject, parts, draws, letterCase);
    if (reveals(games) && games.some(({ turns }) => turns.length > 0)) return games;
  }
  return asWritten;
}

function reveals(games: readonly ClassGame[]): boolean {
  const { reveal, runs } = findGuessFaults(games);
  return !reveal && !runs;
}

async function testGuessesLetter(
  inspection: WordInspection,
  subject: JavaClass,
  parts: WordMembers,
  games: readonly ClassGame[],
): Promise<Verdict> {
  const name = parts.guess ? nameOf(parts.guess) : 'guess(char)';
  const answered = games.flatMap((game) =>
    game.turns.filter(({ call }) => !call.hasFailed).map((turn) => isIn(game, turn)),
  );
  const faults = findGuessFaults(games);
  const counter = neverCounts(games) ? await findOtherCounter(inspection, subject, parts) : undefined;
  if (counter) faults['miss-count'] = undefined;
  for (const [logicId, fault] of Object.entries(faults)) if (fault) inspection.charge(logicId, fault);

  if (answered.includes(true) && answered.includes(false)) {
    const guesses = `${answered.length} guesses`;
    if (parts.progress) inspection.credit('reveal', `${name} revealed the right places in ${guesses}.`);
    if (parts.guess?.type === 'boolean')
      inspection.credit('hit-or-miss', `${name} told hits from misses in ${guesses}.`);
    if ((parts.misses ?? parts.getMisses) && counter !== 'may-count')
      inspection.credit('miss-count', 'The class counts each miss, and no hit.');
  }
  const [charged] = Object.entries(faults).find(([, fault]) => fault) ?? [];
  return charged ? markedUnder(charged) : pass('It reveals the letter, and says whether it matched.');
}
