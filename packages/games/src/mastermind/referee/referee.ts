import type { Random } from '@gamemark/engine';
import type { Code } from '@gamemark/engine/mastermind';
import { type Ruling, rule } from '@gamemark/referee/judges';
import { GameDriver } from '@gamemark/referee/play';
import type { Program } from '@gamemark/runner/program';
import type { RefereeInputs } from '../../common/game.ts';
import { mastermindChecks } from '../assignment/checks.ts';
import type { RowEvidence } from '../assignment/java-behaviours.ts';
import { colorRangeOf, type MastermindAssignment } from '../assignment/spec.ts';
import { MastermindParser } from '../reading/parser.ts';
import { AcceptedGuesses } from './accepted-guesses.ts';
import { judgeApartFromChance } from './chance-wins.ts';
import { findCountReading } from './count-reading.ts';
import { GuessChooser } from './guess-chooser.ts';
import { judgeFirstAnswer } from './judge-games.ts';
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

export async function referee(
  program: Program,
  assignment: MastermindAssignment,
  { random, classes }: RefereeInputs,
): Promise<Ruling> {
  const { ruling, wins } = await refereeOnBoard(program, assignment, random, classes);
  // A wrong number of holes or colours cannot explain a hang, and trying one would only wait for the hang again.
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
  inspection?: Promise<RowEvidence>,
): Promise<{ ruling: Ruling; wins: Code[] }> {
  const parser = new MastermindParser(assignment);
  const driver = new GameDriver<MastermindTurn>(program, parser, assignment);
  const context = { assignment, mayReadClock: program.mayReadClock, hasRealClock: driver.hasRealClock };
  const play = async (rounds = MOST_ROUNDS): Promise<{ studies: Study[]; accepted: AcceptedGuesses }> => {
    const accepted = new AcceptedGuesses(assignment);
    const chooser = new GuessChooser(assignment.rules, driver, accepted, random);
    const player = new MastermindPlayer(assignment, driver, parser, accepted, chooser, rounds > 1);
    const endings = new QuietEndings(driver, parser, assignment.rules.guessLimit);
    const schedule = new Schedule(driver, player, chooser, accepted, context, endings);
    const studies = await schedule.playGames(inspection);
    if (!player.mustStartOver || driver.isClosed) return { accepted, studies };
    if (parser.needsReading) {
      const games = await sampleGames(driver, parser, assignment, random);
      parser.useReading(findCountReading(games, assignment.rules.holes, colorsToAllow(assignment)));
    }
    driver.startOver();
    parser.forgetMisreadings();
    return play(rounds - 1);
  };
  try {
    const { studies, accepted } = await play();
    const isMiscounted = studies.some(({ bothFit, needsRejectedColor }) => !bothFit || needsRejectedColor);
    const shortRead = isMiscounted && !driver.isClosed && (await judgeShortRead(driver, parser, assignment));
    const played = { studies, accepted, parser, context, isHurried: driver.isHurried };
    const { judged, notes } = shortRead
      ? { judged: judgeFirstAnswer(played, shortRead), notes: [] }
      : judgeApartFromChance(played, await inspection);
    const ruling = rule(assignment, mastermindChecks(assignment), driver, judged);
    const wins = studies.flatMap(({ winning }) => (winning?.saysWon ? [winning.guess] : []));
    return { ruling: { ...ruling, notes: [...ruling.notes, ...notes] }, wins };
  } finally {
    await driver.close();
  }
}

/** A quick look at whether the program's perfect counts could be right on this board. */
async function answersOnBoard(
  program: Program,
  assignment: MastermindAssignment,
  random: Random,
): Promise<boolean> {
  const parser = new MastermindParser(assignment);
  const brief: Program = { ...program, start: (launch) => program.start(launch, 'brief') };
  const driver = new GameDriver<MastermindTurn>(brief, parser, assignment);
  const games = await sampleGames(driver, parser, assignment, random).finally(() => driver.close());
  return findCountReading(games, assignment.rules.holes, colorsToAllow(assignment)) !== undefined;
}

/** The colours that a sample's guesses have, and one that stands for all the others. */
function colorsToAllow({ rules }: MastermindAssignment): number {
  return colorRangeOf(rules)[0] + 1;
}
