import type { Evidence, TranscriptLine } from '../checks/verdict.ts';
import { type GameRecord, stepsOf } from '../play/game-record.ts';
import type { Step } from '../reading/step.ts';

/** A remark on a step: beside the printed line that holds `on`, or else beside its last statement. */
export interface Remark {
  step: Step;
  note: string;
  on?: string;
}

const MOST_LINES = 16;
const MOST_COLUMNS = 200;

/** The chosen steps of a game in their order, with a gap wherever others are left out. */
export function excerpt(game: GameRecord, shown: readonly Step[], remark?: Remark): TranscriptLine[] {
  const lines: TranscriptLine[] = [];
  let hidden = 0;
  for (const step of stepsOf(game)) {
    if (!shown.includes(step) && step !== remark?.step) {
      hidden++;
      continue;
    }
    if (hidden > 0 && lines.length > 0) lines.push(gap(hidden, 'turn'));
    hidden = 0;
    lines.push(...linesOf(step, step === remark?.step ? remark : undefined));
  }
  return lines;
}

/** The remarked step, after up to `context` of the steps before it. */
export function evidenceUpTo(game: GameRecord, remark: Remark, context = 1): Evidence {
  const steps = stepsOf(game);
  const index = steps.indexOf(remark.step);
  const transcript = excerpt(game, steps.slice(Math.max(0, index - context), index), remark);
  return { transcript, launch: launchOf(game) };
}

/** The same, with the line of the student's source on which that step crashed, if it did. */
export function evidenceWithCrash(game: GameRecord, remark: Remark): Evidence {
  const { ending } = remark.step;
  return { ...evidenceUpTo(game, remark), location: ending?.kind === 'crash' ? ending.location : undefined };
}

export function launchOf({ launch, replays }: GameRecord): Evidence['launch'] {
  return { number: launch, game: replays + 1 };
}

export function excerptOfStart(game: GameRecord): TranscriptLine[] {
  return excerpt(game, [...game.opening, ...game.turns.slice(0, 6)]);
}

function linesOf({ typed, text }: Step, remark?: Remark): TranscriptLine[] {
  const all = text.split('\n').filter((line) => line.trim() !== '');
  const holding = lineHolding(all, remark?.on);
  const noted = remark && holding < 0 ? all.length - 1 : holding;
  const lines: TranscriptLine[] = typed === undefined ? [] : [{ kind: 'typed', text: typed }];
  let hidden = 0;
  for (const [index, line] of all.entries()) {
    const isShown = index < MOST_LINES / 2 || index >= all.length - MOST_LINES / 2 || index === noted;
    if (!isShown) {
      hidden++;
      continue;
    }
    if (hidden > 0) lines.push(gap(hidden, 'line'));
    hidden = 0;
    const shortened = line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line.trimEnd();
    lines.push({ kind: 'printed', text: shortened, ...(index === noted && { note: remark?.note }) });
  }
  if (remark && all.length === 0) lines.push({ kind: 'gap', text: 'nothing was printed', note: remark.note });
  return lines;
}

/** The last line that holds the end of `on`, in any letter case; -1 if none does. */
export function lineHolding(lines: readonly string[], on?: string): number {
  const wanted = on?.trim().split('\n').at(-1)?.toLowerCase();
  return wanted ? lines.findLastIndex((line) => line.toLowerCase().includes(wanted)) : -1;
}

function gap(count: number, thing: string): TranscriptLine {
  return { kind: 'gap', text: `${count} more ${thing}${count === 1 ? '' : 's'}` };
}
