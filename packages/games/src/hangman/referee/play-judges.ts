import { notApplicable, pass, type Verdict } from '@gamemark/referee';
import { type Judged, judgeRuns } from '@gamemark/referee/judges';
import { hasCheck } from '../assignment/checks.ts';
import type { HangmanAssignment } from '../assignment/spec.ts';
import { judgeBlanks, judgeReveal } from './board-judges.ts';
import { judgeHitOrMiss } from './claim-judge.ts';
import { judgeLose, judgeWin } from './ending-judges.ts';
import { hasOnlyNewLetters, isHit, isLost, isTypedOddly, lettersMissed } from './facts.ts';
import { judgeFirstCharacter, judgeLetterCase, judgeLongerLine } from './input-judges.ts';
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
const REPEATED_HIT_HINT = 'A letter that is already showing is counted as a miss when it is guessed again.';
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
  const specials = Object.entries(SPECIAL_MOVES).filter(([id]) => hasCheck(assignment, id));
  const isSpecial = (turn: HangmanTurn): boolean => specials.some(([, marks]) => marks(turn));
  const firsts = studies.filter(({ game }) => game.replays === 0);
  const lacksSpecialMoves = ({ game }: Study): boolean => !game.turns.some(isSpecial);
  const plain = judgePlay(firsts.filter(lacksSpecialMoves), assignment);

  const fails = (id: string): boolean => plain[id]?.status === 'fail';
  // The program's own limit, which may be wrong or its own to choose.
  const lost = firsts.find(
    (study) => lacksSpecialMoves(study) && isLost(study) && !study.game.turns.some(isTypedOddly),
  );
  const limit = lost ? lettersMissed(lost) : assignment.rules.missLimit;
  // A wrong limit need not hide other faults: the other kinds of game are judged by the program's own.
  const own =
    fails('miss-count') && !assignment.open.includes('missLimit') && firsts.some(isLostWithoutHit)
      ? { ...assignment, rules: { ...assignment.rules, missLimit: limit } }
      : assignment;
  const simplest = Object.keys(plain).some(fails) ? judgePlay(firsts.filter(hasOnlyNewLetters), own) : plain;
  const newFault = (some: Study[], hint: string): Verdict | undefined => {
    // These faults spoil every kind of game, so a failure in this kind would only be the same fault again.
    if (['reveal', 'miss-count', 'win'].some((id) => simplest[id]?.status === 'fail')) return undefined;
    const isExplained = (id: string): boolean =>
      simplest[id]?.status === 'fail' || (fails(id) && id !== 'miss-count' && !some.every(hasOnlyNewLetters));
    const found = Object.entries(judgePlay(some, own));
    const [, fault] = found.find(([id, verdict]) => verdict?.status === 'fail' && !isExplained(id)) ?? [];
    return fault && { ...fault, hint };
  };
  // Whatever is wrong with the count of misses, the right word must win.
  const unheededWord = (some: Study[]): Verdict | undefined => {
    const guessed = some.filter(({ game }) => game.turns.at(-1)?.kind === 'right-word');
    const win = fails('win') || fails('reveal') ? undefined : judgeWin(guessed, assignment);
    return win?.status === 'fail' ? { ...win, hint: SPECIAL_HINT } : undefined;
  };
  // A program that fails to reveal that letter anyway has one fault.
  const mootInput = plain.reveal && notApplicable('No game could show this apart from revealing a letter.');
  const ofInput = (verdict: Verdict | undefined): Verdict | undefined =>
    verdict === undefined || (verdict.status === 'fail' && fails('reveal')) ? mootInput : verdict;
  const verdicts: Judged = {
    ...plain,
    [assignment.rules.longerLine === 'refused' ? 'longer-line' : 'first-character']: ofInput(
      assignment.rules.longerLine === 'refused'
        ? judgeLongerLine(studies, limit)
        : judgeFirstCharacter(studies, limit),
    ),
    'letter-case': ofInput(judgeLetterCase(studies)),
  };
  for (const [id, marks] of specials) {
    const theirs = firsts.filter((study) => study.game.turns.some(marks) && !repeatsHit(study));
    if (theirs.length === 0) continue;
    const runs = judgeRuns(
      theirs.map(({ game }) => game),
      (turn) => !marks(turn),
    );
    verdicts[id] =
      runs.status === 'fail'
        ? runs
        : (newFault(theirs, SPECIAL_HINT) ?? unheededWord(theirs) ?? pass('As the rules say.'));
  }
  // A repeated hit that costs a life is a wrong count, unless every repeat is mishandled alike.
  const afterRepeatedHit = verdicts['repeated-guess']?.status === 'pass' ? firsts.filter(repeatsHit) : [];
  const charged = fails('miss-count') ? undefined : judgeMissCount(afterRepeatedHit, assignment);
  if (charged?.status === 'fail') verdicts['miss-count'] = { ...charged, hint: REPEATED_HIT_HINT };
  const wonWrongly = fails('win') ? undefined : judgeWin(firsts.filter(repeatsHit), assignment);
  if (wonWrongly?.status === 'fail' && !fails('reveal')) verdicts.win = wonWrongly;
  const replayed = studies.filter((study) => study.game.replays > 0 && hasOnlyNewLetters(study));
  return {
    verdicts,
    isSpecial: (turn) => isTypedOddly(turn) || isSpecial(turn),
    staleState: newFault(replayed, STALE_HINT),
  };
}

function isLostWithoutHit(study: Study): boolean {
  return hasOnlyNewLetters(study) && isLost(study) && !study.shown.some(({ grew }) => grew);
}

function repeatsHit(study: Study): boolean {
  return study.shown.some((shown) => shown.turn.isRepeat && isHit(study, shown) === true);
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
