import { fillTemplate, type Line } from '@gamemark/engine';
import { wordingId } from '../checks/play-checks.ts';
import { fail, pass, type Verdict } from '../checks/verdict.ts';
import type { GameRecord } from '../play/game-record.ts';
import type { LineReader } from '../reading/line-reader.ts';
import type { Step } from '../reading/step.ts';
import type { Unseen } from './common-judges.ts';
import { evidenceUpTo } from './excerpt.ts';

export type Values = Record<string, string | number | undefined>;

/** A moment at which a line is due. */
export interface Occasion<Id> {
  line: Id;
  game: GameRecord;
  step: Step;
  /** Where to look, when that is more than the step's own text. */
  text?: string;
  /** The text that we took for the line, where we understood it in other words. */
  understood?: string;
  /** What belongs in the line's slots, for showing it. A wrong value is a matter of logic, not of wording. */
  values(): Values;
}

export function judgeWording<Id extends string>(
  reader: LineReader<Id>,
  occasions: Iterable<Occasion<Id>>,
  games: readonly GameRecord[],
): Record<string, Verdict | Unseen> {
  const verdicts = new Map<Id, Verdict>();
  for (const occasion of occasions) {
    const { line, step, text = step.text } = occasion;
    const stated = reader.lines[line];
    if (!stated?.stated || verdicts.get(line)?.status === 'fail') continue;
    verdicts.set(line, reader.isWordedRightly(line, text) ? WORDED : slip(reader, stated, occasion));
  }
  // A fault of logic can print a line at the wrong moment only, and that costs no wording.
  const isPrinted = (line: Id): boolean =>
    games.some(({ opening, turns }) =>
      [...opening, ...turns].some(({ text }) => reader.isWordedRightly(line, text)),
    );
  const stated = (Object.keys(reader.lines) as Id[]).filter((line) => reader.lines[line]?.stated);
  return Object.fromEntries(
    stated.map((line) => [wordingId(line), verdicts.get(line) ?? (isPrinted(line) ? WORDED : undefined)]),
  );
}

const WORDED = pass('Worded as in the handout.');

function slip<Id extends string>(reader: LineReader<Id>, line: Line, occasion: Occasion<Id>): Verdict {
  const { game, step, values, text = step.text } = occasion;
  const expected = fillTemplate(line.text, values()).trim().replaceAll('\n', ' ');
  const understood = occasion.understood?.trim().toLowerCase();
  const meant = understood && text.split('\n').findLast((each) => each.toLowerCase().includes(understood));
  const actual =
    reader.closest(occasion.line, expected, meant || text) ??
    (meant ? meant.trim().slice(0, 200) : undefined);
  const evidence = evidenceUpTo(game, { step, note: `should say: ${expected}`, on: actual }, 0);
  if (actual === undefined)
    return fail(`The program did not print "${expected}".`, {
      hint: 'The line is left out, or put in other words. Copy it from the handout.',
      evidence,
    });
  return fail('This line differs from the handout.', {
    hint: 'The line is mistyped or reworded. Copy it from the handout.',
    evidence: { ...evidence, wording: { expected, actual } },
  });
}
