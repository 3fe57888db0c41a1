// Counts that are always 0 lead to no secret, so a win is chance. It must not move the score, or the grade
// would depend on the seed. A fault that shows only in it, or after it, is told as a note.

import type { Judged } from '@gamemark/referee/judges';
import type { RowEvidence } from '../assignment/java-behaviours.ts';
import { judgeGames, type Played } from './judge-games.ts';
import type { MastermindGame } from './record.ts';
import { type Study, studyGames } from './study.ts';

export function judgeApartFromChance(
  played: Played,
  classes?: RowEvidence,
): { judged: Judged; notes: string[] } {
  const judged = judgeGames(played, classes);
  if (!hasOnlyZeroCounts(played.studies)) return { judged, notes: [] };
  const beforeWin = (game: MastermindGame): MastermindGame =>
    game.turns.at(-1)?.saysWon ? { ...game, turns: game.turns.slice(0, -1), farewell: undefined } : game;
  const studies = played.studies
    .filter(({ game }) => game.replays === 0)
    .map(
      ({ game, games }) =>
        studyGames(games.map(beforeWin), played.accepted.board)[games.indexOf(game)] as Study,
    );
  const marked = judgeGames({ ...played, studies }, classes);
  const notes = Object.entries(judged).flatMap(([id, verdict]) =>
    verdict?.status === 'fail' && marked[id]?.status !== 'fail'
      ? `A guess won by chance, and showed this too: ${verdict.message}`
      : [],
  );
  return { judged: marked, notes };
}

function hasOnlyZeroCounts(studies: readonly Study[]): boolean {
  const answers = studies.flatMap((study) => study.answers.filter(({ turn }) => !turn.saysWon));
  const unwon = studies.filter(({ game, winning }) => !winning && game.replays === 0);
  const areZero = answers.every(({ score }) => score.perfect === 0 && score.good === 0);
  return answers.length > 0 && areZero && unwon.length > studies.length / 2;
}
