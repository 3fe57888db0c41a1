// Judges of a guess that is typed in another way: as a longer line, or in the other letter case.

import { pass, type Verdict } from '@gamemark/referee';
import { stopped, type Unseen } from '@gamemark/referee/judges';
import { isBroken } from '@gamemark/referee/reading';
import { failAt, isLost, isSpelledOddly, lettersMissed } from './facts.ts';
import type { Shown, Study } from './record.ts';

interface Rule {
  /** Undefined when the game does not show it. */
  isRight(shown: Shown, study: Study): boolean | undefined;
  passed: string;
  what(shown: Shown): string;
  note: string;
  hint: string;
}

/** Refusing a longer line at no cost passes too. */
export function judgeFirstCharacter(studies: readonly Study[], limit: number): Verdict | Unseen {
  return judgeMoves(studies, 'line', {
    isRight: (shown, study) => isTaken(shown) || isFree(shown, study, limit),
    passed: 'A longer line was not misread.',
    what: ({ turn }) =>
      `The guess is the first character of the line, so "${turn.typed}" guesses "${turn.letter}".`,
    note: 'should be a hit',
    hint: 'The whole line, or its last character, is taken for the guess.',
  });
}

export function judgeLongerLine(studies: readonly Study[], limit: number): Verdict | Unseen {
  return judgeMoves(studies, 'line', {
    isRight: (shown, study) => !isTaken(shown) && isFree(shown, study, limit),
    passed: 'A longer line was not played.',
    what: ({ turn }) => `"${turn.typed}" is more than one letter, but it was played.`,
    note: 'should be refused',
    hint: 'The length of the line is not tested before it is used.',
  });
}

export function judgeLetterCase(studies: readonly Study[]): Verdict | Unseen {
  return judgeMoves(studies, 'other-case', {
    isRight: isTaken,
    passed: 'A letter was a hit in either case.',
    what: ({ turn }) => `"${turn.typed}" is in the word, whatever its case.`,
    note: 'should be a hit',
    hint: 'The guess is compared as it was typed. Turn it into one case first.',
  });
}

/** A game has at most one such move, and its letter is in the word. */
function judgeMoves(studies: readonly Study[], kind: 'line' | 'other-case', rule: Rule): Verdict | Unseen {
  let fault: Verdict | undefined;
  for (const study of studies) {
    const shown = study.shown.find(({ turn }) => turn.kind === kind);
    if (!shown) continue;
    const { turn, line } = shown;
    if (isBroken(turn) && !turn.saysWon) return stopped(study.game, turn, `after "${turn.typed}" was typed`);
    const isRight = rule.isRight(shown, study);
    if (isRight) return pass(rule.passed);
    // Where the letter is hard to reveal anyway, the move proves nothing.
    const at = study.word?.indexOf(turn.letter) ?? -1;
    if (isRight === false && at >= 0 && !isSpelledOddly(study, at))
      fault ??= failAt(study, shown, rule.what(shown), rule.note, rule.hint, line);
  }
  return fault;
}

function isTaken({ turn, grew }: Shown): boolean {
  return grew || turn.claim?.says === 'hit' || (turn.isOver && !turn.saysLost && !turn.claim);
}

/** Whether the game still allowed all of its misses after this move. */
function isFree({ turn }: Shown, study: Study, limit: number): boolean | undefined {
  if (turn.claim || turn.isOver) return false;
  const misses = lettersMissed(study);
  return misses >= limit || (isLost(study) ? false : undefined);
}
