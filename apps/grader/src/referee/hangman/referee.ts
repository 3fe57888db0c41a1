import type { HangmanAssignment } from '@gamemark/assignments';
import { BLANK, type Random, TYPED_WORD } from '@gamemark/engine';
import type { Program } from '../../converse/conversation.ts';
import { HangmanDialect } from '../../dialect/hangman/dialect.ts';
import { spellsOut } from '../../dialect/hangman/sightings.ts';
import type { ClassEvidence } from '../../judge/class-evidence.ts';
import { breaksAtReplayPrompt, judgeReplay, judgeRuns } from '../common-judges.ts';
import { finalTurn } from '../game.ts';
import { type Ruling, rule } from '../ruling.ts';
import { goodbyeOccasions, judgeHidesSecret, judgeTally } from '../session-judges.ts';
import { Table } from '../table.ts';
import { judgeWording } from '../wording-judge.ts';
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
import type { WordSources } from './word-sources.ts';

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

export async function refereeHangman(
  program: Program,
  stated: HangmanAssignment,
  random: Random,
  { sources: own, loadDictionary }: HangmanWords,
  inspection?: Promise<ClassEvidence>,
): Promise<Ruling> {
  const assignment = withRemovedRulesOpen(stated);
  const dialect = new HangmanDialect(assignment);
  const isWordTyped = assignment.questions.some(({ answer }) => answer === TYPED_WORD);
  const sources = isWordTyped ? { lists: [WORDS_TO_TYPE], singles: [], others: [] } : own;
  const table = new Table<HangmanTurn>(program, dialect, assignment, WORDS_TO_TYPE);
  // Only a list that the source does not show is worth waiting for.
  const hiddenList = sources.lists.length === 0 ? (await inspection)?.wordList : undefined;
  let context: WordContext = {
    ...sources,
    assignment,
    mayReadClock: program.mayReadClock,
    hasRealClock: table.hasRealClock,
    classList: hiddenList,
  };
  const play = async (): Promise<Schedule> => {
    const known = hiddenList ? { ...sources, lists: [hiddenList] } : sources;
    const player = new HangmanPlayer(
      assignment,
      table,
      dialect,
      new Vocabulary(known, loadDictionary),
      random,
    );
    const schedule = new Schedule(table, player, sources);
    await schedule.pursueGoals(context);
    const classes = await inspection;
    context = { ...context, classList: classes?.wordList, classDraws: classes?.drawnWords };
    await schedule.drawWords(context);
    return schedule;
  };
  let schedule: Schedule;
  try {
    schedule = await play();
    if (dialect.endings.hasMisread && !table.isClosed) {
      table.startOver();
      schedule = await play();
    }
  } finally {
    await table.close();
  }

  context = { ...context, leftGames: schedule.leftGames };
  readQuietEndings(schedule.studies);
  const wordless = gamesWithoutWord(schedule.studies);
  const studies = schedule.studies.filter((study) => !wordless.includes(study));
  const games = table.games.filter((game) => !wordless.some((study) => study.game === game));
  const { verdicts, staleState, isSpecial } = judgeByKindOfGame(studies, assignment);
  const replay = assignment.replay ? judgeReplay(games, assignment.replay, dialect.endings) : undefined;
  const isExcused = (turn: HangmanTurn): boolean =>
    isSpecial(turn) || (assignment.replay !== null && breaksAtReplayPrompt(turn, dialect.endings));
  const draws = drawsOf(studies);
  const won = new Set(
    studies.filter((study) => isWon(study) || finalTurn(study.game)?.saysWon).map(({ game }) => game),
  );
  const goodbyes = goodbyeOccasions(games, (game) => won.has(game), assignment.replay !== null);
  const occasions = hangmanOccasions(studies, assignment, (check) => verdicts[check]?.status === 'pass');
  return rule(assignment, table, {
    runs: judgeRuns(games, isExcused),
    ...verdicts,
    // Where some other fault of revealing is shown, that is the one to mend.
    ...(verdicts.reveal?.status !== 'fail' && schedule.unguessable && { reveal: schedule.unguessable }),
    welcome: judgeWelcome(studies),
    figure: assignment.rules.figure === 'none' ? undefined : judgeFigure(studies),
    'used-letters': assignment.rules.usedLetters && judgeUsedLetters(studies, dialect.lines, assignment),
    tally: judgeTally(dialect.lines, goodbyes),
    'hides-secret': isWordTyped
      ? undefined
      : judgeHidesSecret(
          draws.filter(({ value }) => !value.includes(BLANK)),
          spellsOut,
        ),
    replay: replay?.status === 'fail' ? replay : (staleState ?? replay),
    'random-word': wordless[0] ? emptyWordFault(wordless[0]) : judgeWords(draws, context),
    'word-list': judgeWordList(draws, context),
    ...judgeWording(dialect.lines, [...occasions, ...goodbyes], games),
  });
}

/** A guess whose check is removed must not be played, or what it costs would be charged to another check. */
function withRemovedRulesOpen(assignment: HangmanAssignment): HangmanAssignment {
  const opened = Object.entries(RULE_OF_CHECK).flatMap(([id, rule]) =>
    assignment.remove?.includes(id) ? rule : [],
  );
  return { ...assignment, open: [...assignment.open, ...opened] };
}
