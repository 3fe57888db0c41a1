import type { Random } from '@gamemark/engine';
import type { Code } from '@gamemark/engine/mastermind';
import type { Answer } from './record.ts';

export interface CodeSearch {
  holes: number;
  colors: number;
  answers: readonly Pick<Answer, 'guess' | 'score'>[];
  /** Which printed counts a code must give. Each one lets the search skip most codes unseen. */
  believes: 'nothing' | 'perfect' | 'both';
  /** Sees a code that is overwritten afterwards. */
  test?: (code: Code) => boolean;
  /** Varies which codes are found first. */
  random?: Random;
}

/** Up to `most` codes that fit, found by filling one hole after another and turning back at a dead end. */
export function findCodes(search: CodeSearch, most: number): Code[] {
  const { holes, colors, believes, test, random } = search;
  const answers = believes === 'nothing' ? [] : search.answers;
  const believesTotals = believes === 'both';
  const code = zeros(holes);
  const used = zeros(colors);
  const found: Code[] = [];
  const firstColors = code.map(() => random?.below(colors) ?? 0);

  // For each answer and hole: the perfect and the shared pegs that the holes from there on must still give.
  const count = answers.length;
  const perfectDue = zeros((holes + 1) * count);
  const sharedDue = zeros((holes + 1) * count);
  const pegs = zeros(holes * count);
  const pegsOfColor = zeros(colors * count);
  for (let index = 0; index < count; index++) {
    const { guess, score } = answers[index] as Answer;
    perfectDue[index] = score.perfect;
    sharedDue[index] = score.perfect + score.good;
    for (let hole = 0; hole < holes; hole++) {
      const color = guess[hole] as number;
      pegs[hole * count + index] = color;
      if (color < colors) (pegsOfColor[color * count + index] as number)++;
    }
  }

  const canPlace = (hole: number, color: number): boolean => {
    const holesLeft = holes - hole - 1;
    for (let index = 0, at = hole * count; index < count; index++, at++) {
      const perfect = (perfectDue[at] as number) - Number(pegs[at] === color);
      if (perfect < 0 || perfect > holesLeft) return false;
      perfectDue[at + count] = perfect;
      if (!believesTotals) continue;
      const isShared = (used[color] as number) < (pegsOfColor[color * count + index] as number);
      const shared = (sharedDue[at] as number) - Number(isShared);
      if (shared < 0 || shared > holesLeft) return false;
      sharedDue[at + count] = shared;
    }
    return true;
  };
  const fill = (hole: number): void => {
    if (hole === holes) {
      if (!test || test(code)) found.push([...code]);
      return;
    }
    for (let step = 0; step < colors && found.length < most; step++) {
      const color = ((firstColors[hole] as number) + step) % colors;
      if (!canPlace(hole, color)) continue;
      code[hole] = color;
      (used[color] as number)++;
      fill(hole + 1);
      (used[color] as number)--;
    }
  };
  fill(0);
  return found;
}

/** A typed array would cost more to make than most searches take. */
function zeros(length: number): number[] {
  return Array<number>(length).fill(0);
}
