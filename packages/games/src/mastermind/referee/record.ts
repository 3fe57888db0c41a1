import { type Code, countPerfect, countShared, type Score } from '@gamemark/engine/mastermind';
import type { GameRecord, Turn } from '@gamemark/referee/play';
import type { MastermindObservation } from '../reading/parser.ts';

export interface MastermindTurn extends Turn, MastermindObservation {
  guess: Code;
}

export type MastermindGame = GameRecord<MastermindTurn>;

/** A guess that the program scored. */
export interface Answer {
  turn: MastermindTurn;
  guess: Code;
  score: Score;
  previous?: Score;
}

/** Whether a secret would give an answer, by one account of how the program scores. */
export type Model = (secret: Code, answer: Answer) => boolean;

export const fitsPerfect: Model = (secret, { guess, score }) => countPerfect(secret, guess) === score.perfect;

export const fitsTotal: Model = (secret, { guess, score }) =>
  countShared(secret, guess) === score.perfect + score.good;

export const fitsGood: Model = (secret, { guess, score }) =>
  countShared(secret, guess) - countPerfect(secret, guess) === score.good;

export const fitsBoth: Model = (secret, answer) => fitsPerfect(secret, answer) && fitsTotal(secret, answer);

/** A program may leave out a count of none, but a last turn may leave out anything. */
export function answerOf(turn: MastermindTurn, previous?: Answer): Answer | undefined {
  const { perfect, good, guess } = turn;
  const isLast = turn.isOver || turn.saysWon || turn.saysLost;
  if (turn.isRefused || turn.lacksCount || (isLast && !(perfect && good))) return undefined;
  if (turn.isTrial && !perfect && !good && turn.next === 'other') return undefined;
  return {
    turn,
    guess,
    score: { perfect: perfect?.value ?? 0, good: good?.value ?? 0 },
    previous: previous?.score,
  };
}

export function answersOf({ turns }: MastermindGame): Answer[] {
  const answers: Answer[] = [];
  for (const turn of turns) {
    const answer = answerOf(turn, answers.at(-1));
    if (answer) answers.push(answer);
    if (turn.saysWon) break;
  }
  return answers;
}
