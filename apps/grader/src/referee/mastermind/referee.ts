import type { MastermindAssignment } from '@gamemark/assignments';
import { type Code, colorRangeOf, type Random } from '@gamemark/engine';
import type { Program } from '../../converse/conversation.ts';
import { MastermindDialect } from '../../dialect/mastermind.ts';
import type { ClassEvidence } from '../../judge/class-evidence.ts';
import { type Ruling, rule } from '../ruling.ts';
import { Table } from '../table.ts';
import { Acceptance } from './acceptance.ts';
import { findCountReading } from './count-reading.ts';
import { judgeFirstAnswer, judgeGames } from './judge-games.ts';
import { chargeOtherBoard, mayHaveOtherBoard, otherBoards } from './other-boards.ts';
import { MastermindPlayer } from './player.ts';
import { QuietEndings } from './quiet-endings.ts';
import type { MastermindTurn } from './record.ts';
import { sampleGames } from './sampling.ts';
import { Schedule } from './schedule.ts';
import { judgeShortRead } from './short-read.ts';
import type { Study } from './study.ts';

/** Play starts over when it shows that earlier replies were misread. */
const MOST_ROUNDS = 5;

export async function refereeMastermind(
  program: Program,
  assignment: MastermindAssignment,
  random: Random,
  inspection?: Promise<ClassEvidence>,
): Promise<Ruling> {
  const { ruling, wins } = await refereeOnBoard(program, assignment, random, inspection);
  // Another board explains no hang, and each one would be waited for again.
  if (!ruling.hasStarted || ruling.hasReachedLimit || !mayHaveOtherBoard(ruling, assignment)) return ruling;
  for (const board of otherBoards(assignment, wins)) {
    if (!(await answersOnBoard(program, board.assignment, random))) continue;
    const other = await refereeOnBoard(program, board.assignment, random);
    const charged = chargeOtherBoard(other.ruling, board, ruling);
    if (charged) return charged;
  }
  return ruling;
}

async function refereeOnBoard(
  program: Program,
  assignment: MastermindAssignment,
  random: Random,
  inspection?: Promise<ClassEvidence>,
): Promise<{ ruling: Ruling; wins: Code[] }> {
  const dialect = new MastermindDialect(assignment);
  const table = new Table<MastermindTurn>(program, dialect, assignment);
  const context = { assignment, mayReadClock: program.mayReadClock, hasRealClock: table.hasRealClock };
  const play = async (rounds = MOST_ROUNDS): Promise<{ studies: Study[]; acceptance: Acceptance }> => {
    const acceptance = new Acceptance(assignment);
    const player = new MastermindPlayer(assignment, table, dialect, acceptance, random, rounds > 1);
    const endings = new QuietEndings(table, dialect, assignment.rules.guessLimit);
    const studies = await new Schedule(table, player, acceptance, context, endings).playGames(inspection);
    if (!player.needsReading || table.isClosed) return { acceptance, studies };
    if (dialect.needsReading) {
      const games = await sampleGames(table, dialect, assignment, random);
      dialect.useReading(findCountReading(games, assignment.rules.holes, colorsToAllow(assignment)));
    }
    table.startOver();
    dialect.forgetMisreadings();
    return play(rounds - 1);
  };
  try {
    const { studies, acceptance } = await play();
    const isMiscounted = studies.some(({ bothFit, needsRejectedColor }) => !bothFit || needsRejectedColor);
    const shortRead = isMiscounted && !table.isClosed && (await judgeShortRead(table, dialect, assignment));
    const played = { studies, acceptance, dialect, context, isHurried: table.isHurried };
    const judged = shortRead ? judgeFirstAnswer(played, shortRead) : judgeGames(played, await inspection);
    const wins = studies.flatMap(({ winning }) => (winning?.saysWon ? [winning.guess] : []));
    return { ruling: rule(assignment, table, judged), wins };
  } finally {
    await table.close();
  }
}

/** A quick look at whether the program's perfect counts could be right on this board. */
async function answersOnBoard(
  program: Program,
  assignment: MastermindAssignment,
  random: Random,
): Promise<boolean> {
  const dialect = new MastermindDialect(assignment);
  const brief: Program = { ...program, start: (launch) => program.start(launch, 'brief') };
  const table = new Table<MastermindTurn>(brief, dialect, assignment);
  const games = await sampleGames(table, dialect, assignment, random).finally(() => table.close());
  return findCountReading(games, assignment.rules.holes, colorsToAllow(assignment)) !== undefined;
}

/** The colours that a sample's guesses have, and one that stands for all the others. */
function colorsToAllow({ rules }: MastermindAssignment): number {
  return colorRangeOf(rules)[0] + 1;
}
