import type { Replay } from '@gamemark/engine';
import { describeEnding } from '@gamemark/runner/program';
import { fail, pass, type Verdict } from '../checks/verdict.ts';
import { finalTurn, type GameRecord, type Turn } from '../play/game-record.ts';
import type { EndingReader } from '../reading/endings.ts';
import { isBroken, type Step } from '../reading/step.ts';
import { evidenceWithCrash } from './excerpt.ts';

/** A judge's answer when its situation never came up. The referee works out why. */
export type Unseen = undefined;

const LEFTOVER_LINE_BREAK =
  'The line break left over from the last guess is read as the answer. Read whole lines, or skip that line break first.';
const USED_AFTER_CLOSE =
  'The input, the output or a file is used after it was closed. Close it only when the program ends.';
const EMPTY_SCANNER =
  'A Scanner has nothing left to read. Closing one Scanner on System.in closes the keyboard for all of them, so make one and keep it open.';

/** Fails on the first crash, limit or exit before play that is not left to another check. */
export function judgeRuns<T extends Turn>(
  games: readonly GameRecord<T>[],
  isExcused: (turn: T) => boolean,
): Verdict {
  for (const game of games) {
    const start = game.opening.at(-1) as Step;
    if ((game.replays === 0 && game.start === 'over') || isUnluckyDraw(game, games))
      return stopped(game, start, 'before it asked for a guess');
    const broken = game.turns.find((turn) => isBroken(turn) && !isExcused(turn));
    if (broken) return stopped(game, broken, `in game ${game.number}, after "${broken.typed}" was typed`);
  }
  const guesses = games.reduce((sum, { turns }) => sum + turns.length, 0);
  return pass(`Played ${games.length} games, ${guesses} guesses in all.`);
}

/**
 * Whether a game broke at its start because of the secret that it drew, and not because it was a replay:
 * a launch's first game broke in the same way, or a replay that was at least as late started well.
 */
function isUnluckyDraw(game: GameRecord, games: readonly GameRecord[]): boolean {
  const causeOf = ({ opening }: GameRecord): unknown => {
    const ending = opening.at(-1)?.ending;
    if (!ending || ending.kind === 'exit') return undefined;
    return ending.kind === 'crash' ? (ending.location?.line ?? ending.summary) : ending.limit;
  };
  // Playing again may break only after a loss.
  const followsWin = (each: GameRecord): boolean | undefined =>
    games[games.indexOf(each) - 1]?.turns.at(-1)?.saysWon;
  const cause = causeOf(game);
  const showsLuck = (other: GameRecord): boolean =>
    other.replays === 0
      ? causeOf(other) === cause
      : other.replays >= game.replays && other.start === 'ready' && followsWin(other) === followsWin(game);
  return cause !== undefined && games.some(showsLuck);
}

export function stopped(game: GameRecord, step: Step, when: string): Verdict {
  const { ending } = step;
  // A limit's summary is a long clause, so it reads best at the end of the sentence.
  const message =
    ending?.kind === 'limit'
      ? `${when.charAt(0).toUpperCase()}${when.slice(1)}, the program ${ending.summary}.`
      : `The program ${describeEnding(ending)} ${when}.`;
  return fail(message, {
    isBreak: isBroken(step) || undefined,
    hint: causeOfBreak(step),
    evidence: evidenceWithCrash(game, { step, note: 'the game should go on' }),
  });
}

/** Whether the program broke as it asked about another game, which is for the replay check to report. */
export function breaksAtReplayPrompt(turn: Turn, endings: EndingReader): boolean {
  const beforeTrace = turn.text.split(/Exception in thread|Traceback|terminate called/)[0] ?? '';
  return (turn.saysWon || turn.saysLost) && endings.asksAgain(beforeTrace);
}

export function judgeReplay(
  games: readonly GameRecord[],
  { yes, no, automatic }: Replay,
  endings: EndingReader,
): Verdict | Unseen {
  const failure = (game: GameRecord, step: Step, message: string, note: string, hint?: string): Verdict =>
    fail(message, { hint: causeOfBreak(step) ?? hint, evidence: evidenceWithCrash(game, { step, note }) });
  for (const game of games.filter((each) => !isUnluckyDraw(each, games))) {
    const start = game.opening.at(-1) as Step;
    if (game.replays > 0 && game.start === 'over') {
      const what = start.ending ? describeEnding(start.ending) : 'asked again';
      const hint = 'The answer is compared wrongly (in Java, use equals), or the last game is not reset.';
      return failure(game, start, `After "${yes}", the program ${what}.`, 'a new game should start', hint);
    }
    const last = finalTurn(game);
    if (automatic && last?.ending?.kind === 'exit') {
      const message = `After game ${game.replays + 1}, the program ended.`;
      return failure(game, last, message, 'a new game should start', 'No loop repeats the game.');
    }
    if (automatic) continue;
    if (last?.next === 'nothing' && breaksAtReplayPrompt(last, endings)) {
      const message = `The program asked about another game, but ${describeEnding(last.ending)} without waiting for the answer.`;
      return failure(game, last, message, 'should wait for an answer', LEFTOVER_LINE_BREAK);
    }
    if (last && !isBroken(last) && (last.next === 'nothing' || last.next === 'guess')) {
      const message = `After game ${game.replays + 1}, the program did not ask whether to play again.`;
      return failure(game, last, message, 'should ask here', 'No loop repeats the game and the question.');
    }
    const [answer, end = answer] = game.farewell ?? [];
    if (answer && end?.ending?.kind !== 'exit') {
      const what = answer.ending ? describeEnding(answer.ending) : 'went on';
      const hint = 'The loop that repeats games does not stop on this answer.';
      return failure(game, answer, `After "${no}", the program ${what}.`, 'the program should end', hint);
    }
  }
  const isReplayed = games.some(({ replays }) => replays > 0);
  if (automatic) return isReplayed ? pass('A new game starts after each one.') : undefined;
  const isSeen = isReplayed && games.some(({ farewell }) => farewell);
  return isSeen ? pass(`"${yes}" starts a new game, and "${no}" ends the program.`) : undefined;
}

function causeOfBreak({ text, ending }: Step): string | undefined {
  if (ending?.kind === 'limit') return 'A loop or a wait never ends, or something grows without end.';
  if (ending?.kind !== 'crash') return undefined;
  if (/Scanner closed|Stream closed|closed file|readline was closed/.test(ending.summary))
    return USED_AFTER_CLOSE;
  const isScannerEmpty =
    ending.summary.includes('NoSuchElementException') && text.includes('java.util.Scanner');
  return isScannerEmpty ? EMPTY_SCANNER : undefined;
}
