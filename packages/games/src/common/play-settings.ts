import { basename } from 'node:path';
import { type PlaySpec, slotsOf } from '@gamemark/engine';
import type { SampleDialogue, Settings } from '@gamemark/referee';
import * as z from 'zod';
import { type Data, section } from './data.ts';
import { dialogueText } from './dialogue-text.ts';
import { fitLines, type LineCondition } from './fit-lines.ts';
import type { GameSettings, Resolving } from './game-settings.ts';
import { suggest } from './mistake.ts';
import { printsSample, type ReferenceGame, sampleOf } from './reference-game.ts';
import { anyText, DIALOGUE_SOURCE, filled, flag } from './schema-parts.ts';

const PLAY_SHAPE = {
  questions: z
    .array(
      z.strictObject({
        ask: filled,
        answer: anyText.describe('In Hangman, "{word}" stands for a secret word that a player types.'),
        when: z.enum(['start', 'turn']).optional().describe('Before the first game, or on every turn.'),
      }),
    )
    .default([])
    .describe('What the program asks besides a guess, and what to answer.'),
  replay: z
    .strictObject({ yes: filled.default('y'), no: filled.default('n'), automatic: flag.optional() })
    .nullable()
    .default(null)
    .describe('What is typed to play again, and to stop.'),
  samples: z
    .array(z.strictObject({ ...DIALOGUE_SOURCE, name: filled.optional(), secret: filled.optional() }))
    .default([]),
};

/** Settings that change what a game prints, so that an inherited sample would no longer be true. */
const KEYS_THAT_CHANGE_PLAY = ['rules', 'notation', 'lines', 'questions', 'replay'];

export type Problem = [path: string, message: string];

interface PlayFormat<Spec>
  extends Pick<GameSettings<Spec & Settings>, 'implied' | 'marked' | 'unofferedRules'> {
  shape: { [Key in Exclude<keyof Spec, 'game' | 'questions' | 'replay'>]: z.ZodType<Spec[Key]> };
  /** Each line with the slots that it may hold. */
  slots: Record<string, readonly string[]>;
  /** Why these rules give a slot no value, if they do not. */
  slotProblem?(spec: Spec, slot: string): string | undefined;
  /** The lines that only some rules call for. */
  lineConditions?(spec: Spec): Record<string, LineCondition>;
  /** Settings that are each well formed, but do not make a game together. */
  problems?(spec: Spec): Iterable<Problem>;
  reference: ReferenceGame<Spec>;
}

/** The settings of a game of chance: its own, with the questions, replay and samples that all such games have. */
export function playSettings<Spec extends PlaySpec>(format: PlayFormat<Spec>): GameSettings<Spec & Settings> {
  return {
    ...format,
    shape: { ...PLAY_SHAPE, ...format.shape },
    implied: (own, inherited) => ({
      ...(KEYS_THAT_CHANGE_PLAY.some((key) => key in own) && { samples: null }),
      ...(section(own, 'lines').again != null && { replay: {} }),
      ...format.implied?.(own, inherited),
    }),
    async resolve(data, resolving) {
      const file = data as Data & Spec & { samples: z.infer<typeof PLAY_SHAPE.samples> };
      const spec = { ...file, lines: fitLines(file, format.lineConditions?.(file) ?? {}, resolving) };
      const problems = [...slotProblems(format, spec), ...(format.problems?.(spec) ?? [])];
      if (spec.replay && spec.replay.yes.toLowerCase() === spec.replay.no.toLowerCase())
        problems.push(['replay', 'The answers for "yes" and "no" must differ.']);
      resolving.mistakes.push(...problems.map(([path, message]) => ({ path: path.split('.'), message })));
      if (resolving.mistakes.length > 0) return { lines: spec.lines };
      return { lines: spec.lines, samples: await samplesOf(format.reference, spec, file.samples, resolving) };
    },
  };
}

function* slotProblems<Spec extends PlaySpec>(format: PlayFormat<Spec>, spec: Spec): Generator<Problem> {
  const { slots } = format;
  for (const [id, line] of Object.entries(spec.lines))
    for (const slot of new Set(line && [line.text, ...line.also].flatMap(slotsOf))) {
      const problem = format.slotProblem?.(spec, slot);
      if (problem) yield [`lines.${id}`, problem];
      if (problem || slots[id]?.includes(slot)) continue;
      const holders = Object.keys(slots).filter((other) => slots[other]?.includes(slot));
      const advice =
        holders.length > 0 ? `These lines can: ${holders.join(', ')}.` : suggest(slot, slots[id] ?? []);
      yield [`lines.${id}`, `The "${id}" line cannot hold {${slot}}. ${advice}`];
    }
}

/** The file's own samples; else the inherited ones that are still true; else one that the reference game plays. */
async function samplesOf<Spec extends PlaySpec>(
  reference: ReferenceGame<Spec>,
  spec: Spec,
  listed: z.infer<typeof PLAY_SHAPE.samples>,
  { own, parent, mistakes }: Resolving,
): Promise<SampleDialogue[]> {
  const samples: SampleDialogue[] = [];
  for (const [index, sample] of listed.entries()) {
    const { secret = null } = sample;
    const problem = secret === null ? undefined : reference.parseSecret(spec, secret).problem;
    if (problem) mistakes.push({ path: ['samples', index, 'secret'], message: problem });
    const text = await dialogueText(sample, ['samples', index], mistakes);
    samples.push({ name: sample.name ?? basename(sample.file ?? `sample ${index + 1}`), text, secret });
  }
  if (samples.length === 0 && !('samples' in own))
    samples.push(...(parent?.samples.filter((sample) => printsSample(reference, spec, sample)) ?? []));
  return samples.length > 0 ? samples : [sampleOf(reference, spec)];
}
