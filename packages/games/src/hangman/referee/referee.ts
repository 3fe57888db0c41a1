import { readFileSync } from 'node:fs';
import { type Random, TYPED_WORD } from '@gamemark/engine';
import { BLANK } from '@gamemark/engine/hangman';
import type { Ruling } from '@gamemark/referee/judges';
import {
  breaksAtReplayPrompt,
  judgeHidesSecret,
  judgeLaunches,
  judgeRuns,
  rule,
} from '@gamemark/referee/judges';
import { finalTurn, GameDriver } from '@gamemark/referee/play';
import type { Program } from '@gamemark/runner/program';
import type { RefereeInputs } from '../../common/game.ts';
import { productPath } from '../../common/product-path.ts';
import { hangmanChecks } from '../assignment/checks.ts';
import type { WordEvidence } from '../assignment/java-behaviours.ts';
import type { HangmanAssignment } from '../assignment/spec.ts';
import { HangmanParser } from '../reading/parser.ts';
import { spellsOut } from '../reading/sightings.ts';
import { judgeFigure, judgeUsedLetters, judgeWelcome } from './display-judges.ts';
import { emptyWordFault, gamesWithoutWord } from './empty-word.ts';
import { isWon } from './facts.ts';
import { hangmanOccasions } from './occasions.ts';
import { judgeByKindOfGame } from './play-judges.ts';
import { HangmanPlayer } from './player.ts';
import { readQuietEndings } from './quiet-endings.ts';
import type { HangmanTurn } from './record.ts';
import { Schedule } from './schedule.ts';
import { Vocabulary } from './vocabulary.ts';
import { drawsOf, judgeWordList, judgeWords, type WordContext } from './word-judges.ts';
import { findWords, type WordSources } from './word-sources.ts';

export interface HangmanWords {
  sources: WordSources;
  loadDictionary(): readonly string[];
}

/** For a game whose word a player types: short and long, with repeats side by side, apart and at both ends. */
const WORDS_TO_TYPE = ['pepper', 'window', 'banana', 'rhythm', 'fox', 'bookkeeper', 'quiz', 'dolphin'];

const RULE_OF_CHECK = {
  'word-guess': 'wordGuess',
  'first-character': 'wordGuess',
  'longer-line': 'wordGuess',
  'non-letter': 'nonLetter',
  'repeated-guess': 'repeatedGuess',
} as const;

export function referee(
  program: Program,
  assignment: HangmanAssignment,
  inputs: RefereeInputs,
): Promise<Ruling> {
  const loadDictionary = (): readonly string[] =>
    assignment.words ?? readFileSync(productPath('fixtures', 'words', 'benchmark.txt'), 'utf8').split('\n');
  const words = { sources: findWords(inputs.files, assignment.encoding), loadDictionary };
  return refereeWithWords(program, assignment, inputs.random, words, inputs.classes);
}

export async function refereeWithWords(
  program: Program,
  stated: HangmanAssignment,
  random: Random,
  { sources: own, loadDictionary }: HangmanWords,
  inspection?: Promise<WordEvidence>,
): Promise<Ruling> {
  const assignment = withRemovedRulesOpen(stated);
  const parser = new HangmanParser(assignment);
  const isWordTyped = assignment.questions.some(({ answer }) => answer === TYPED_WORD);
  const sources = isWordTyped ? { lists: [WORDS_TO_TYPE], singles: [], others: [] } : own;
  const driver = new GameDriver<HangmanTurn>(program, parser, assignment, WORDS_TO_TYPE);
  // Only a list that the source does not show is worth waiting for.
  const hiddenList = sources.lists.length === 0 ? (await inspection)?.wordList : undefined;
  let context: WordContext = {
    ...sources,
    assignment,
    mayReadClock: program.mayReadClock,
    hasRealClock: driver.hasRealClock,
    classList: hiddenList,
  };
  const play = async (): Promise<Schedule> => {
    const known = hiddenList ? { ...sources, lists: [hiddenList] } : sources;
    const vocabulary = new Vocabulary(known, loadDictionary);
    const player = new HangmanPlayer(assignment, driver, parser, vocabulary, random);
    const schedule = new Schedule(driver, player, sources);
    await schedule.pursueGoals(context);
    const classes = await inspection;
    context = { ...context, classList: classes?.wordList, classDraws: classes?.drawnWords };
    await schedule.drawWords(context);
    return schedule;
  };
  let schedule: Schedule;
  try {
    schedule = await play();
    if (parser.endings.hasMisread && !driver.isClosed) {
      driver.startOver();
      schedule = await play();
    }
  } finally {
    await driver.close();
  }

  context = { ...context, leftGames: schedule.leftGames };
  readQuietEndings(schedule.studies);
  const wordless = gamesWithoutWord(schedule.studies);
  const studies = schedule.studies.filter((study) => !wordless.includes(study));
  const games = driver.games.filter((game) => !wordless.some((study) => study.game === game));
  const { verdicts, staleState, isSpecial } = judgeByKindOfGame(studies, assignment);
  const isExcused = (turn: HangmanTurn): boolean =>
    isSpecial(turn) || (assignment.replay !== null && breaksAtReplayPrompt(turn, parser.endings));
  const draws = drawsOf(studies);
  const wholeWords = draws.filter(({ value }) => !value.includes(BLANK));
  const won = new Set(
    studies.filter((study) => isWon(study) || finalTurn(study.game)?.saysWon).map(({ game }) => game),
  );
  const occasions = hangmanOccasions(studies, assignment, (check) => verdicts[check]?.status === 'pass');
  const { replay, ...ofLaunches } = judgeLaunches(games, won, assignment, parser, occasions);
  return rule(assignment, hangmanChecks(assignment), driver, {
    runs: judgeRuns(games, isExcused),
    ...verdicts,
    // Where some other fault of revealing is shown, that is the one to mend.
    ...(verdicts.reveal?.status !== 'fail' && schedule.unguessable && { reveal: schedule.unguessable }),
    welcome: judgeWelcome(studies),
    figure: assignment.rules.figure === 'none' ? undefined : judgeFigure(studies),
    'used-letters': assignment.rules.usedLetters && judgeUsedLetters(studies, parser.lines, assignment),
    'hides-secret': isWordTyped ? undefined : judgeHidesSecret(wholeWords, spellsOut),
    replay: replay?.status === 'fail' ? replay : (staleState ?? replay),
    'random-word': wordless[0] ? emptyWordFault(wordless[0]) : judgeWords(draws, context),
    'word-list': judgeWordList(draws, context),
    ...ofLaunches,
  });
}

/** A guess whose check is removed must not be played, or what it costs would be charged to another check. */
function withRemovedRulesOpen(assignment: HangmanAssignment): HangmanAssignment {
  const opened = Object.entries(RULE_OF_CHECK).flatMap(([id, rule]) =>
    assignment.remove?.includes(id) ? rule : [],
  );
  return { ...assignment, open: [...assignment.open, ...opened] };
}
