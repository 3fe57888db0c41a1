import { isStatic, nameOf, simpleName } from '@gamemark/runner/class-files';
import { type SubmissionFile, textOf } from '@gamemark/runner/files';
import type { SourceLocation } from '@gamemark/runner/program';
import { fail, type TranscriptLine, type Verdict } from '../checks/verdict.ts';
import { maskAddresses } from '../reading/text.ts';
import type { Codebase } from './codebase.ts';
import { type Argument, asText, JavaCall, type Outcome } from './trial.ts';

const MAX_SHOWN = 120;

export interface Fault {
  message: string;
  hint?: string;
  /** The steps that lead to the fault, which the last one shows. */
  steps: readonly JavaCall[];
  /** Shown beside the last step, such as "should be 1". */
  note?: string;
  /** The last step's outcome, for a trial that ran many times. */
  outcome?: Outcome;
}

/** A failure whose evidence reads as Java that the student can paste into a `main`. */
export function failureOf(
  fault: Fault,
  codebase: Codebase,
  files: readonly SubmissionFile[],
  encoding?: string,
): Verdict {
  const { message, hint, steps, note } = fault;
  const last = steps.at(-1);
  if (!last) return fail(message, { hint });
  const outcome = fault.outcome ?? last.outcome;
  const transcript = steps.map((step): TranscriptLine => {
    const text = `${formatStep(step, steps)}${formatOutcome(step, step === last ? outcome : step.outcome)}`;
    return step === last && note ? { kind: 'call', text, note } : { kind: 'call', text };
  });
  return fail(message, {
    hint,
    evidence: { transcript, location: locate(outcome, codebase, files, encoding) },
  });
}

/** Says how a call failed to return, or else gives `wrongResult`, which completes "guess(char) …". */
export function describeCall({ member, outcome }: JavaCall, wrongResult: string): string {
  return `${nameOf(member)} ${outcome.kind === 'returned' ? wrongResult : describeFailure(outcome)}.`;
}

export function describeFailure(outcome: Outcome): string {
  if (outcome.kind === 'threw') return `crashed with ${simpleName(outcome.exception)}`;
  if (outcome.kind === 'exited') return 'ended the program with System.exit';
  if (outcome.kind === 'stalled') return 'slept or was blocked past the time limit';
  return outcome.kind === 'read-input' ? 'waited for typed input' : 'kept computing past the time limit';
}

export function formatValue(value: unknown): string {
  const text = Array.isArray(value)
    ? `{${value.map(formatValue).join(', ')}}`
    : maskAddresses(JSON.stringify(value ?? null));
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

export function letterOf(argument: Extract<Argument, { letterOf: JavaCall }>): string {
  const { letterOf: word, index, letterCase } = argument;
  const text = asText(word.value) ?? '';
  const letter = text.charAt(index % text.length);
  if (letterCase === 'as-written') return letter;
  return letterCase === 'lower' ? letter.toLowerCase() : letter.toUpperCase();
}

function formatStep(step: JavaCall, steps: readonly JavaCall[]): string {
  const { member, receiver, values } = step;
  const list = values.map((value) => formatArgument(value, steps)).join(', ');
  const owner = simpleName(member.owner);
  if (member.kind === 'constructor') return `${owner} ${variableOf(step, steps)} = new ${owner}(${list})`;
  const target = `${receiver && !isStatic(member) ? variableOf(receiver, steps) : owner}.${member.name}`;
  if (member.kind === 'method') return `${target}(${list})`;
  return values.length > 0 ? `${target} = ${list}` : target;
}

function variableOf(object: JavaCall, steps: readonly JavaCall[]): string {
  const objects = steps.filter(({ member }) => member.kind === 'constructor');
  return String.fromCharCode('a'.charCodeAt(0) + Math.max(0, objects.indexOf(object)));
}

function formatArgument(value: Argument, steps: readonly JavaCall[]): string {
  if (value === null || typeof value !== 'object') return formatValue(value);
  if (value instanceof JavaCall)
    return value.member.kind === 'constructor' ? variableOf(value, steps) : formatValue(value.value);
  if ('char' in value) return `'${value.char}'`;
  if ('letterOf' in value) return `'${letterOf(value)}'`;
  if ('chars' in value) return `${formatValue(value.chars)}.toCharArray()`;
  if ('instanceOf' in value) return `new ${simpleName(value.instanceOf)}()`;
  return `new int[] ${formatValue(value)}`;
}

function formatOutcome({ member, values }: JavaCall, outcome: Outcome): string {
  if (outcome.kind === 'not-run') return '';
  if (outcome.kind !== 'returned') {
    const detail =
      outcome.kind === 'threw' && outcome.message ? `: ${outcome.message.slice(0, MAX_SHOWN)}` : '';
    return ` ${describeFailure(outcome)}${detail}`;
  }
  if (member.kind === 'field') return values.length > 0 ? '' : ` is ${formatValue(outcome.value)}`;
  if (member.type !== 'void') return ` returned ${formatValue(outcome.value)}`;
  return member.kind === 'method' && outcome.printed ? ` printed ${formatValue(outcome.printed)}` : '';
}

function locate(
  outcome: Outcome,
  codebase: Codebase,
  files: readonly SubmissionFile[],
  encoding?: string,
): SourceLocation | undefined {
  if (outcome.kind !== 'threw') return undefined;
  const [, name, line = 0] = outcome.frames.find(([className]) => codebase.has(className)) ?? [];
  const [file, twin] = files.filter(({ path }) => path.split('/').at(-1) === name);
  const code = file && !twin && textOf(file, encoding).split(/\r\n|\r|\n/)[line - 1];
  return file && code ? { file: file.path, line, code: code.trim() } : undefined;
}
