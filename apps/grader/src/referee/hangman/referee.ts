import { type HangmanAssignment, rubricOf } from '@gamemark/assignments';
import type { Random } from '@gamemark/engine';
import type { Program } from '../../converse/conversation.ts';
import { HangmanDialect } from '../../dialect/hangman/dialect.ts';
import type { ClassEvidence } from '../../judge/class-evidence.ts';
import { pass, type Verdict } from '../../judge/verdict.ts';
import { breaksAtReplayPrompt, judgeReplay, judgeRuns, type Unseen } from '../common-judges.ts';
import { withoutEchoes } from '../draws.ts';
import { type Judged, type Ruling, rule, SMALLER_SAMPLE } from '../ruling.ts';
import { Table } from '../table.ts';
import { judgeWording } from '../wording-judge.ts';
import { judgeBlanks, judgeHitOrMiss, judgeReveal } from './board-judges.ts';
import { judgeLose, judgeMissCount, judgeWin } from './ending-judges.ts';
import { hangmanOccasions } from './occasions.ts';
import { HangmanPlayer } from './player.ts';
import type { HangmanTurn, Study } from './record.ts';
import { drawsOf, playGames } from './schedule.ts';
import { Vocabulary } from './vocabulary.ts';
import { judgeDrawnWords, judgeWordList, standingOfWords, type WordContext } from './word-judges.ts';
import type { WordSources } from './word-sources.ts';

export interface HangmanWords {
  sources: WordSources;
  loadDictionary(): readonly string[];
}

/** The checks that have games of their own, and the moves that mark those games. */
const SPECIAL_MOVES: Record<string, (turn: HangmanTurn) => boolean> = {
  'non-letter': ({ kind }) => kind === 'non-letter',
  'word-guess': ({ kind }) => kind === 'right-word' || kind === 'wrong-word',
  'repeated-guess': ({ isRepeat, typed, letter }) => isRepeat && typed === letter,
};

export async function refereeHangman(
  program: Program,
  assignment: HangmanAssignment,
  random: Random,
  { sources, loadDictionary }: HangmanWords,
  classes?: ClassEvidence,
): Promise<Ruling> {
  const dialect = new HangmanDialect(assignment);
  const table = new Table<HangmanTurn>(program, dialect, assignment);
  const lists = classes?.wordList ? [classes.wordList, ...sources.lists] : sources.lists;
  const vocabulary = new Vocabulary({ ...sources, lists }, loadDictionary);
  const player = new HangmanPlayer(assignment, table, dialect, vocabulary, random);
  const context: WordContext = {
    assignment,
    mayReadClock: program.mayReadClock,
    lists: sources.lists,
    mayOverrun: sources.mayOverrun,
    classList: classes?.wordList,
    classDraws: classes?.drawnWords,
  };
  const studies = await playGames(table, player, context).finally(() => table.close());

  const ids = rubricOf(assignment).map(({ id }) => id);
  const specials = Object.entries(SPECIAL_MOVES).filter(([id]) => ids.includes(id));
  const isSpecial = (turn: HangmanTurn): boolean => specials.some(([, marks]) => marks(turn));
  const plain = studies.filter(({ game }) => !game.turns.some(isSpecial));
  const judged = judgePlay(
    plain.filter(({ game }) => game.replays === 0),
    assignment,
  );
  /** A fault that shows only in some kind of game belongs to that kind's check. */
  const newFault = (some: Study[]): Verdict | undefined => {
    const verdicts = judgePlay(some, assignment);
    const hasFaults = Object.values(judged).some((verdict) => verdict?.status === 'fail');
    return hasFaults ? undefined : Object.values(verdicts).find((verdict) => verdict?.status === 'fail');
  };
  const special: Judged = {};
  for (const [id, marks] of specials) {
    const theirs = studies.filter(({ game }) => game.replays === 0 && game.turns.some(marks));
    const broken = judgeRuns(
      theirs.map(({ game }) => game),
      (turn) => !marks(turn),
    );
    const fault = broken.status === 'fail' ? broken : newFault(theirs);
    special[id] = fault
      ? { ...fault, hint: SPECIAL_HINT }
      : theirs.length > 0
        ? pass('As the rules say.')
        : undefined;
  }
  const staleState = newFault(plain.filter(({ game }) => game.replays > 0));
  const replay = assignment.replay ? judgeReplay(table.games, assignment.replay, dialect.endings) : undefined;
  const draws = drawsOf(studies);
  const words = standingOfWords(draws, context);
  const isVaried = words.pending.every(({ kind }) => kind === 'coverage');
  const seen = isVaried ? draws.length : new Set(classes?.drawnWords).size;
  const isExcused = (turn: HangmanTurn): boolean =>
    isSpecial(turn) || (assignment.replay !== null && breaksAtReplayPrompt(turn, dialect.endings));

  const verdicts: Judged = {
    runs: judgeRuns(table.games, isExcused),
    ...judged,
    ...special,
    replay: staleState && replay?.status !== 'fail' ? { ...staleState, hint: STALE_STATE_HINT } : replay,
    'random-word':
      words.failure ??
      judgeDrawnWords(context) ??
      (seen > 1 ? pass(`${seen} words varied as fair draws do.`) : undefined),
    'word-list': judgeWordList(
      withoutEchoes(draws, context.mayReadClock).map(({ value }) => value),
      context,
    ),
    ...judgeWording(dialect.lines, hangmanOccasions(studies, assignment), table.games),
  };
  return rule(assignment, table.games, verdicts, table.isHurried ? [SMALLER_SAMPLE] : []);
}

const STALE_STATE_HINT = 'The attempts, the guessed letters or the board are not reset for a new game.';
const SPECIAL_HINT =
  'This kind of guess is not handled as the rules say. Test for it before counting a miss.';

export function judgePlay(
  studies: readonly Study[],
  assignment: HangmanAssignment,
): Record<string, Verdict | Unseen> {
  const missCount = judgeMissCount(studies, assignment);
  const hitOrMiss = judgeHitOrMiss(studies);
  // A leftover line break, read as a second guess, both costs a miss and prints one.
  const saysBoth = studies.some(({ game }) => game.turns.some(({ claim }) => claim?.says === 'both'));
  const isOneFault = saysBoth && missCount?.status === 'fail' && hitOrMiss?.status === 'fail';
  return {
    blanks: judgeBlanks(studies),
    reveal: judgeReveal(studies),
    'hit-or-miss': isOneFault
      ? pass('Right, but for the extra misses that the miss count reports.')
      : hitOrMiss,
    'miss-count': missCount,
    win: judgeWin(studies, assignment),
    lose: judgeLose(studies),
  };
}
