import { type PlaySpec, parseTranscript, questionsAt } from '@gamemark/engine';
import { consoleProgram, type Program } from '@gamemark/runner/program';
import type { Verdict } from '../checks/verdict.ts';
import { judgeReplay } from '../judges/common-judges.ts';
import type { Remark } from '../judges/excerpt.ts';
import { GameDriver } from '../play/game-driver.ts';
import { type GameRecord, stepsOf, type Turn } from '../play/game-record.ts';
import type { Step } from '../reading/step.ts';
import type { SampleReader } from './sample-reader.ts';

/** What was played, and what is wrong with it. */
export interface Followed {
  games: GameRecord[];
  remarks: Remark[];
}

/** What a sample has the player type: its answers to the questions, and each game's moves. */
export interface Inputs {
  answers: string[];
  moves: string[][][];
}

/** Reads a sample dialogue as if a program had printed it. */
export async function readSample<T extends Turn>(
  spec: PlaySpec,
  text: string,
  reader: SampleReader<T>,
): Promise<Followed & { inputs: Inputs }> {
  const { opening, exchanges } = parseTranscript(text);
  const inputs: Inputs = {
    answers: exchanges.slice(0, questionsAt('start', spec.questions).length).map(({ typed }) => typed),
    moves: [],
  };
  const isTyped = (answer: string | undefined, typed?: string): boolean =>
    answer !== undefined && typed?.trim().toLowerCase() === answer.toLowerCase();
  const type = (line: string): { text: string; ended: boolean } => {
    const printed = exchanges.shift()?.printed;
    const isLast =
      printed === undefined ||
      (spec.replay
        ? isTyped(spec.replay.no, line)
        : ['win', 'lose'].some((id) => reader.parser.lines.has(id, printed)));
    return { text: printed ?? '', ended: exchanges.length === 0 && isLast };
  };
  const followed = await play(
    spec,
    consoleProgram(() => ({ opening, type })),
    reader,
    inputs.answers,
    {
      hasGame: (index, canReplay) =>
        index === 0 || (canReplay && isTyped(spec.replay?.yes, exchanges[0]?.typed)),
      move(game) {
        if (exchanges.length < reader.linesPerMove) return undefined;
        const lines = exchanges.slice(0, reader.linesPerMove).map(({ typed }) => typed);
        inputs.moves[game] = [...(inputs.moves[game] ?? []), lines];
        return lines;
      },
    },
  );
  const last = followed.games.at(-1)?.turns.at(-1);
  // A sample may stop in the middle of a game, before the next prompt.
  const prompt = reader.guessPrompt?.text.trim().split('{')[0];
  const remarks = followed.remarks.filter(
    ({ step, note }) => step !== last || !note.startsWith(`missing: ${prompt}`),
  );
  if (last && exchanges[0])
    remarks.push({ step: last, note: `the game is over, but "${exchanges[0].typed}" is typed` });
  return { games: followed.games, remarks, inputs };
}

/** Types a sample's moves into a program, for as long as each of its games lasts. */
export function typeSample<T extends Turn>(
  spec: PlaySpec,
  program: Program,
  reader: SampleReader<T>,
  { answers, moves }: Inputs,
): Promise<Followed> {
  return play(spec, program, reader, answers, {
    hasGame: (index) => index === 0 || index < moves.length,
    move: (game, turn) => moves[game]?.[turn],
  });
}

interface Script {
  hasGame(index: number, canReplay: boolean): boolean;
  move(game: number, turn: number): string[] | undefined;
}

async function play<T extends Turn>(
  { questions, replay }: PlaySpec,
  program: Program,
  reader: SampleReader<T>,
  answers: readonly string[],
  script: Script,
): Promise<Followed> {
  const asked = questionsAt('start', questions).map((question, index) => ({
    ...question,
    answer: answers[index] ?? question.answer,
  }));
  const driver = new GameDriver<T>(program, reader.parser, {
    questions: [...asked, ...questionsAt('turn', questions)],
    replay,
  });
  const judges: ReturnType<SampleReader<T>['follow']>['judge'][] = [];
  try {
    for (let index = 0; !driver.isClosed && script.hasGame(index, driver.offersReplay); index++) {
      const game = await driver.newGame(true);
      const { read, judge } = reader.follow(game);
      judges.push(judge);
      while (game.start === 'ready' && !game.turns.at(-1)?.isOver) {
        const lines = script.move(index, game.turns.length);
        if (!lines) break;
        game.turns.push(read(await driver.play(lines), lines));
      }
    }
    await driver.leave();
  } finally {
    await driver.close();
  }
  const { games } = driver;
  const remarks = games.flatMap((game, index) => {
    const { verdicts = [], remarks: found = [] } = judges[index]?.() ?? {};
    const again = replay ? judgeReplay([game], replay, reader.parser.endings) : undefined;
    return [...[...verdicts, again].flatMap((verdict) => remarkIn(verdict, game)), ...found];
  });
  return { games, remarks };
}

/** A failed verdict points at a line of its evidence. This finds that line in the game. */
function remarkIn(verdict: Verdict | undefined, game: GameRecord): Remark[] {
  if (verdict?.status !== 'fail') return [];
  const transcript = verdict.evidence?.transcript ?? [];
  const noted = transcript.findIndex(({ note }) => note !== undefined);
  const typed = transcript.findLast(({ kind }, index) => kind === 'typed' && index < noted)?.text;
  const on = transcript[noted]?.kind === 'printed' ? transcript[noted].text : undefined;
  const steps = stepsOf(game);
  const step =
    steps.find((each) => each.typed === typed && each.text.includes(on ?? '')) ?? (steps.at(-1) as Step);
  const note = transcript[noted]?.note;
  const message = verdict.message.replace(/^Game \d+\. /, '');
  return [{ step, on, note: note?.startsWith('should') ? `${note}. ${message}` : message }];
}
