// A request is one line of commands, joined by "|". The answer is a line "=[kind, value, printed]" for each
// step, then "=end", or "=abandoned" when the JVM is about to end. An empty line asks for the next page.
import * as z from 'zod';
import type { Member } from './java-class.ts';
import { type Argument, type Outcome, Step, type Trial } from './trial.ts';

export const PROMPT = '\nprobe> ';

const LETTER_CASES = ['as-written', 'lower', 'upper'];
const exceptionSchema = z.tuple(
  [z.string(), z.string().nullable()],
  z.tuple([z.string(), z.string().nullable(), z.number()]),
);

export function classCommand(name: string): string {
  return `class ${name.replaceAll('.', '/')}.class`;
}

/** Steps of a `barred` member are sent as placeholders, which keep the numbering. */
export function trialCommands(trials: readonly Trial[], barred: (member: Member) => boolean): string[] {
  const members = [...new Set(trials.flatMap(({ steps }) => steps.map(({ member }) => member)))];
  const declarations = members.map(({ kind, owner, name, outer, parameters }) =>
    ['member', kind, owner, name, ...(outer ? [outer] : []), ...parameters].join(' '),
  );
  const calls = trials.flatMap(({ steps, times }) => [
    `trial ${times} ${steps.length}`,
    ...steps.map(({ member, receiver, values }) => {
      if (barred(member)) return '-';
      const all = [receiver, ...(member.outer ? [{ instanceOf: member.outer }] : []), ...values];
      return [members.indexOf(member), ...all.map((value) => encode(value, steps))].join(' ');
    }),
  ]);
  return [...declarations, ...calls];
}

export function endingOf(text: string): 'end' | 'abandoned' | undefined {
  const tail = text.slice(-200).replaceAll(PROMPT, '');
  return (['end', 'abandoned'] as const).find((ending) => tail.includes(`\n=${ending}\n`));
}

export function parseOutcomes(text: string): Outcome[] {
  return text
    .replaceAll(PROMPT, '')
    .split('\n')
    .filter((line) => line.startsWith('=['))
    .map((line) => {
      const [kind, value, printed] = JSON.parse(line.slice(1));
      if (kind !== 'threw') return { kind, value, printed };
      const [exception, message, ...frames] = exceptionSchema.parse(value);
      return { kind, exception, message, frames, printed };
    });
}

function encode(value: Argument, steps: readonly Step[]): string {
  const codes = (text: string): string => [...text].map((each) => each.codePointAt(0)).join();
  if (value === null) return 'n';
  if (typeof value === 'number') return `i${value}`;
  if (typeof value === 'boolean') return `z${Number(value)}`;
  if (typeof value === 'string') return `s${codes(value)}`;
  if (value instanceof Step) return `r${steps.indexOf(value)}`;
  if ('char' in value) return `c${codes(value.char)}`;
  if ('chars' in value) return `C${codes(value.chars)}`;
  if ('instanceOf' in value) return `o${value.instanceOf}`;
  if ('letterOf' in value) {
    return `l${steps.indexOf(value.letterOf)},${value.index},${LETTER_CASES.indexOf(value.letterCase)}`;
  }
  return `I${value.join()}`;
}
