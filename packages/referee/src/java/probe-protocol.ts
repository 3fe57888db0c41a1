// A request is one line of numbers, which a JVM that has just started reads far faster than words:
//   the header, the count of members, each member as four texts, and then the trials
//   a trial: how many times, the count of steps, and each step as a list
//   a step: its member, the count of arguments, the receiver and the arguments; nothing if it is not to run
//   an argument: a letter for its kind, then what `encode` gives. A list or a text starts with its length
// The answer is a line "=[0, [kind, value, printed], …]", then "=end", "=late" if time ran out for some calls,
// or "=abandoned" when the JVM is about to end. An empty line asks for the next page, or to go on with slow calls.

import type { Member } from '@gamemark/runner/class-files';
import * as z from 'zod';
import { type Argument, JavaCall, type Outcome, type Trial } from './trial.ts';

export const PROMPT = '\nprobe> ';

const KINDS = ['returned', 'threw', 'exited', 'endless', 'read-input', 'not-run', 'stalled'] as const;
const LETTER_CASES = ['as-written', 'lower', 'upper'];
const exceptionSchema = z.tuple(
  [z.string(), z.string().nullable()],
  z.tuple([z.string(), z.string().nullable(), z.number()]),
);

/** Steps of a `barred` member are sent as placeholders, which keep the numbering. */
export function writeRequest(
  header: readonly number[],
  trials: readonly Trial[],
  barred: (member: Member) => boolean,
): string {
  const members: Member[] = [];
  const calls: number[] = [];
  for (const { steps, times } of trials) {
    calls.push(times, steps.length);
    for (const { member, receiver, values } of steps) {
      if (!members.includes(member)) members.push(member);
      const given = member.outer ? [{ instanceOf: member.outer }, ...values] : values;
      const step = [members.indexOf(member), given.length, ...encode(receiver, steps)];
      for (const value of given) step.push(...encode(value, steps));
      calls.push(...list(barred(member) ? [] : step));
    }
  }
  const declarations = members.flatMap(({ kind, owner, name, outer, parameters }) => {
    const types = [...(outer ? [outer] : []), ...parameters].map((type) => `${type} `);
    return [kind, owner, name, types.join('')].flatMap(text);
  });
  return `${[...header, members.length, ...declarations].concat(calls).join(' ')} `;
}

export function endingOf(text: string): 'end' | 'late' | 'abandoned' | undefined {
  const tail = text.slice(-200).replaceAll(PROMPT, '');
  return (['end', 'late', 'abandoned'] as const).find((ending) => tail.includes(`\n=${ending}\n`));
}

export function parseOutcomes(answer: string): Outcome[] {
  const line = answer.replaceAll(PROMPT, '').match(/^=(\[.*)/m)?.[1] ?? '[]';
  const outcomes: [number, unknown, string?][] = JSON.parse(line).slice(1);
  return outcomes.map(([code, value, printed = '']) => {
    const kind = KINDS[code] ?? 'not-run';
    if (kind !== 'threw') return { kind, value, printed };
    const [exception, message, ...frames] = exceptionSchema.parse(value);
    return { kind, exception, message, frames, printed };
  });
}

function encode(value: Argument, steps: readonly JavaCall[]): number[] {
  if (value === null) return tagged('n', []);
  if (typeof value === 'number') return tagged('i', [value]);
  if (typeof value === 'boolean') return tagged('z', [Number(value)]);
  if (typeof value === 'string') return tagged('s', text(value));
  if (value instanceof JavaCall) return tagged('r', [steps.indexOf(value)]);
  if ('length' in value) return tagged('I', list(value));
  if ('char' in value) return tagged('c', text(value.char));
  if ('chars' in value) return tagged('C', text(value.chars));
  if ('instanceOf' in value) return tagged('o', text(value.instanceOf));
  return tagged('l', [steps.indexOf(value.letterOf), value.index, LETTER_CASES.indexOf(value.letterCase)]);
}

function tagged(kind: string, numbers: readonly number[]): number[] {
  return [kind.charCodeAt(0), ...numbers];
}

function text(value: string): number[] {
  return list([...value].map((each) => each.codePointAt(0) ?? 0));
}

function list(numbers: readonly number[]): number[] {
  return [numbers.length, ...numbers];
}
