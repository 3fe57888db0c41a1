import type { HangmanAssignment } from '@gamemark/assignments';
import type { Random } from '@gamemark/engine';
import type { Program } from '../../converse/conversation.ts';
import { HangmanDialect } from '../../dialect/hangman/dialect.ts';
import type { ClassEvidence } from '../../judge/class-evidence.ts';
import { breaksAtReplayPrompt, judgeReplay, judgeRuns } from '../common-judges.ts';
import { type Ruling, rule } from '../ruling.ts';
import { Table } from '../table.ts';
import { judgeWording } from '../wording-judge.ts';
import { emptyWordFault, gamesWithoutWord } from './empty-word.ts';
import { hangmanOccasions } from './occasions.ts';
import { judgeByKindOfGame } from './play-judges.ts';
import { HangmanPlayer } from './player.ts';
import type { HangmanTurn } from './record.ts';
import { Schedule } from './schedule.ts';
import { Vocabulary } from './vocabulary.ts';
import { drawsOf, judgeWordList, judgeWords, type WordContext } from './word-judges.ts';
import type { WordSources } from './word-sources.ts';

export interface HangmanWords {
  sources: WordSources;
  loadDictionary(): readonly string[];
}

export async function refereeHangman(
  program: Program,
  assignment: HangmanAssignment,
  random: Random,
  { sources, loadDictionary }: HangmanWords,
  inspection?: Promise<ClassEvidence>,
): Promise<Ruling> {
  const dialect = new HangmanDialect(assignment);
  const table = new Table<HangmanTurn>(program, dialect, assignment);
  // Only a list that the source does not show is worth waiting for.
  const hiddenList = sources.lists.length === 0 ? (await inspection)?.wordList : undefined;
  const vocabulary = new Vocabulary(
    hiddenList ? { ...sources, lists: [hiddenList] } : sources,
    loadDictionary,
  );
  const player = new HangmanPlayer(assignment, table, dialect, vocabulary, random);
  let context: WordContext = {
    ...sources,
    assignment,
    mayReadClock: program.mayReadClock,
    hasRealClock: table.hasRealClock,
    classList: hiddenList,
  };
  const schedule = new Schedule(table, player, sources);
  try {
    await schedule.pursueGoals(context);
    const classes = await inspection;
    context = { ...context, classList: classes?.wordList, classDraws: classes?.drawnWords };
    await schedule.drawWords(context);
  } finally {
    await table.close();
  }

  context = { ...context, leftGames: schedule.leftGames };
  const wordless = gamesWithoutWord(schedule.studies);
  const studies = schedule.studies.filter((study) => !wordless.includes(study));
  const games = table.games.filter((game) => !wordless.some((study) => study.game === game));
  const { verdicts, staleState, isSpecial } = judgeByKindOfGame(studies, assignment);
  const replay = assignment.replay ? judgeReplay(games, assignment.replay, dialect.endings) : undefined;
  const isExcused = (turn: HangmanTurn): boolean =>
    isSpecial(turn) || (assignment.replay !== null && breaksAtReplayPrompt(turn, dialect.endings));
  const draws = drawsOf(studies);
  return rule(assignment, table, {
    runs: judgeRuns(games, isExcused),
    ...verdicts,
    replay: replay?.status === 'fail' ? replay : (staleState ?? replay),
    'random-word': wordless[0] ? emptyWordFault(wordless[0]) : judgeWords(draws, context),
    'word-list': judgeWordList(draws, context),
    ...judgeWording(dialect.lines, hangmanOccasions(studies, assignment), games),
  });
}
