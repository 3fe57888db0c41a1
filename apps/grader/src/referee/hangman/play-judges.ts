import { type HangmanAssignment, rubricOf } from '@gamemark/assignments';
import { notApplicable, pass, type Verdict } from '../../judge/verdict.ts';
import { judgeRuns } from '../common-judges.ts';
import type { Judged } from '../ruling.ts';
import { judgeBlanks, judgeFirstCharacter, judgeHitOrMiss, judgeReveal } from './board-judges.ts';
import { judgeLose, judgeWin } from './ending-judges.ts';
import { judgeMissCount } from './miss-judge.ts';
import type { HangmanTurn, Study } from './record.ts';

/** The checks that have games of their own, and the moves that mark those games. */
const SPECIAL_MOVES: Record<string, (turn: HangmanTurn) => boolean> = {
  'non-letter': ({ kind }) => kind === 'non-letter',
  'word-guess': ({ kind }) => kind === 'right-word' || kind === 'wrong-word',
  'repeated-guess': ({ isRepeat, typed, letter }) => isRepeat && typed === letter,
};
const SPECIAL_HINT =
  'This kind of guess is not handled as the rules say. Test for it before counting a miss.';
const STALE_HINT = 'The attempts, the guessed letters or the board are not reset for a new game.';

export interface PlayVerdicts {
  verdicts: Judged;
  /** A fault that only replayed games have. */
  staleState?: Verdict;
  /** Whether a check of its own answers for this move. */
  isSpecial(turn: HangmanTurn): boolean;
}

/** Plain first games decide the plain checks. A fault that only another kind of game has is that kind's. */
export function judgeByKindOfGame(studies: readonly Study[], assignment: HangmanAssignment): PlayVerdicts {
  const ids = rubricOf(assignment).map(({ id }) => id);
  const specials = Object.entries(SPECIAL_MOVES).filter(([id]) => ids.includes(id));
  const isSpecial = (turn: HangmanTurn): boolean => specials.some(([, marks]) => marks(turn));
  const firsts = studies.filter(({ game }) => game.replays === 0);
  const isPlain = ({ game }: Study): boolean => !game.turns.some(isSpecial);
  const plain = judgePlay(firsts.filter(isPlain), assignment);

  const fails = (id: string): boolean => plain[id]?.status === 'fail';
  const newFault = (some: Study[], hint: string): Verdict | undefined => {
    // These faults derail any game, in ways that look like others.
    if (['reveal', 'miss-count', 'win'].some(fails)) return undefined;
    const found = Object.entries(judgePlay(some, assignment));
    const [, fault] = found.find(([id, verdict]) => verdict?.status === 'fail' && !fails(id)) ?? [];
    return fault && { ...fault, hint };
  };
  // A program that fails to reveal that letter anyway has one fault.
  const line = judgeFirstCharacter(studies);
  const isLineMoot = line === undefined || (line.status === 'fail' && fails('reveal'));
  const mootLine = plain.reveal && notApplicable('No game could show this apart from revealing a letter.');
  const verdicts: Judged = { ...plain, 'first-character': isLineMoot ? mootLine : line };
  for (const [id, marks] of specials) {
    const theirs = firsts.filter(({ game }) => game.turns.some(marks));
    if (theirs.length === 0) continue;
    const runs = judgeRuns(
      theirs.map(({ game }) => game),
      (turn) => !marks(turn),
    );
    verdicts[id] =
      runs.status === 'fail' ? runs : (newFault(theirs, SPECIAL_HINT) ?? pass('As the rules say.'));
  }
  const replayed = studies.filter((study) => study.game.replays > 0 && isPlain(study));
  return {
    verdicts,
    isSpecial: (turn) => turn.kind === 'line' || isSpecial(turn),
    staleState: newFault(replayed, STALE_HINT),
  };
}

export function judgePlay(studies: readonly Study[], assignment: HangmanAssignment): Judged {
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
