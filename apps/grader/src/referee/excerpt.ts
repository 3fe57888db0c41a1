import type { Step } from '../dialect/step.ts';
import type { Evidence, TranscriptLine } from '../judge/verdict.ts';
import type { Game } from './game.ts';

/** A remark on a step: beside the printed line that holds `on`, or else beside its last statement. */
export interface Remark {
  step: Step;
  note: string;
  on?: string;
}

const MOST_LINES = 16;
const MOST_COLUMNS = 200;

/** The chosen steps of a game in their order, with a gap wherever others are left out. */
export function excerpt(game: Game, shown: readonly Step[], remark?: Remark): TranscriptLine[] {
  const lines: TranscriptLine[] = [];
  let hidden = 0;
  for (const step of [...game.opening, ...game.turns, ...(game.farewell ?? [])]) {
    if (!shown.includes(step) && step !== remark?.step) {
      hidden++;
      continue;
    }
    if (hidden > 0 && lines.length > 0) lines.push(gap(hidden, hidden === 1 ? 'turn' : 'turns'));
    hidden = 0;
    lines.push(...linesOf(step, step === remark?.step ? remark : undefined));
  }
  return lines;
}

/** The remarked step, after up to `context` of the steps before it. */
export function evidenceUpTo(game: Game, remark: Remark, context = 1): Evidence {
  const steps = [...game.opening, ...game.turns, ...(game.farewell ?? [])];
  const index = steps.indexOf(remark.step);
  const transcript = excerpt(game, steps.slice(Math.max(0, index - context), index), remark);
  return { transcript, launch: launchOf(game) };
}

export function launchOf({ launch, replays }: Game): Evidence['launch'] {
  return { number: launch, game: replays + 1 };
}

export function excerptOfStart(game: Game): TranscriptLine[] {
  return excerpt(game, [...game.opening, ...game.turns.slice(0, 6)]);
}

function linesOf({ typed, text }: Step, remark?: Remark): TranscriptLine[] {
  const all = text.split('\n').filter((line) => line.trim() !== '');
  const noted = remark ? notedIndex(all, remark.on) : -1;
  const lines: TranscriptLine[] = typed === undefined ? [] : [{ kind: 'typed', text: typed }];
  let hidden = 0;
  for (const [index, line] of all.entries()) {
    const isShown = index < MOST_LINES / 2 || index >= all.length - MOST_LINES / 2 || index === noted;
    if (!isShown) {
      hidden++;
      continue;
    }
    if (hidden > 0) lines.push(gap(hidden, hidden === 1 ? 'line' : 'lines'));
    hidden = 0;
    const shortened = line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line.trimEnd();
    lines.push({ kind: 'printed', text: shortened, ...(index === noted && { note: remark?.note }) });
  }
  if (remark && all.length === 0) lines.push({ kind: 'gap', text: 'nothing was printed', note: remark.note });
  return lines;
}

function notedIndex(lines: string[], on?: string): number {
  const wanted = on?.trim().split('\n').at(-1)?.toLowerCase();
  const found = wanted ? lines.findLastIndex((line) => line.toLowerCase().includes(wanted)) : -1;
  return found >= 0 ? found : lines.length - 1;
}

function gap(count: number, things: string): TranscriptLine {
  return { kind: 'gap', text: `${count} more ${things}` };
}
