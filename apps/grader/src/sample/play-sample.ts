import type { GameSpec } from '@gamemark/assignments';
import { parseTranscript, questionsAt } from '@gamemark/engine';
import { consoleProgram } from '../converse/console-program.ts';
import type { Program } from '../converse/conversation.ts';
import type { Step } from '../dialect/step.ts';
import type { Verdict } from '../judge/verdict.ts';
import { judgeReplay } from '../referee/common-judges.ts';
import type { Game, Turn } from '../referee/game.ts';
import { Table } from '../referee/table.ts';
import type { Finding, Follower } from './follower.ts';

/** What was played, and what is wrong with it. */
export interface Followed {
  games: Game[];
  findings: Finding[];
}

/** What a sample has the player type: its answers to the questions, and each game's moves. */
export interface Inputs {
  answers: string[];
  moves: string[][][];
}

/** Reads a sample dialogue as if a program had printed it. */
export async function readSample<T extends Turn>(
  spec: GameSpec,
  text: string,
  follower: Follower<T>,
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
      printed === undefined || (spec.replay ? isTyped(spec.replay.no, line) : follower.endsGame(printed));
    return { text: printed ?? '', ended: exchanges.length === 0 && isLast };
  };
  const followed = await play(
    spec,
    consoleProgram(() => ({ opening, type })),
    follower,
    inputs.answers,
    {
      hasGame: (index, canReplay) =>
        index === 0 || (canReplay && isTyped(spec.replay?.yes, exchanges[0]?.typed)),
      move(game) {
        if (exchanges.length < follower.linesPerMove) return undefined;
        const lines = exchanges.slice(0, follower.linesPerMove).map(({ typed }) => typed);
        inputs.moves[game] = [...(inputs.moves[game] ?? []), lines];
        return lines;
      },
    },
  );
  const last = followed.games.at(-1)?.turns.at(-1);
  // A sample may stop in the middle of a game, before the next prompt.
  const prompt = (spec.game === 'hangman' ? spec.lines.prompt : spec.lines.next)?.text.trim().split('{')[0];
  const findings = followed.findings.filter(
    ({ step, note }) => step !== last || !note.startsWith(`missing: ${prompt}`),
  );
  if (last && exchanges[0])
    findings.push({ step: last, note: `the game is over, but "${exchanges[0].typed}" is typed` });
  return { games: followed.games, findings, inputs };
}

/** Types a sample's moves into a program, for as long as each of its games lasts. */
export function typeSample<T extends Turn>(
  spec: GameSpec,
  program: Program,
  follower: Follower<T>,
  { answers, moves }: Inputs,
): Promise<Followed> {
  return play(spec, program, follower, answers, {
    hasGame: (index) => index === 0 || index < moves.length,
    move: (game, turn) => moves[game]?.[turn],
  });
}

interface Script {
  hasGame(index: number, canReplay: boolean): boolean;
  move(game: number, turn: number): string[] | undefined;
}

async function play<T extends Turn>(
  { questions, replay }: GameSpec,
  program: Program,
  follower: Follower<T>,
  answers: readonly string[],
  script: Script,
): Promise<Followed> {
  const asked = questionsAt('start', questions).map((question, index) => ({
    ...question,
    answer: answers[index] ?? question.answer,
  }));
  const table = new Table<T>(program, follower.dialect, {
    questions: [...asked, ...questionsAt('turn', questions)],
    replay,
  });
  const judges: ReturnType<Follower<T>['follow']>['judge'][] = [];
  try {
    for (let index = 0; !table.isClosed && script.hasGame(index, table.offersReplay); index++) {
      const game = await table.newGame(true);
      const { read, judge } = follower.follow(game);
      judges.push(judge);
      while (game.start === 'ready' && !game.turns.at(-1)?.isOver) {
        const lines = script.move(index, game.turns.length);
        if (!lines) break;
        game.turns.push(read(await table.play(lines), lines));
      }
    }
    await table.leave();
  } finally {
    await table.close();
  }
  const { games } = table;
  const findings = games.flatMap((game, index) => {
    const { verdicts = [], findings: found = [] } = judges[index]?.() ?? {};
    const again = replay ? judgeReplay([game], replay, follower.dialect.endings) : undefined;
    return [...[...verdicts, again].flatMap((verdict) => findingIn(verdict, game)), ...found];
  });
  return { games, findings };
}

export function stepsOf({ opening, turns, farewell = [] }: Game): Step[] {
  return [...opening, ...turns, ...farewell];
}

/** A failed verdict points at a line of its evidence. This finds that line in the game. */
function findingIn(verdict: Verdict | undefined, game: Game): Finding[] {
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
