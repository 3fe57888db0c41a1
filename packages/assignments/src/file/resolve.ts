import { basename, parse } from 'node:path';
import type { Assignment, MarkedDialogue, SampleDialogue } from '../assignment.ts';
import { parseSecret, printsSample, sampleOf } from '../reference-game.ts';
import { allChecksOf } from '../rubric.ts';
import { checkGame } from './check-game.ts';
import { checkJava } from './check-java.ts';
import { type Data, section } from './data.ts';
import { dialogueText } from './dialogue-text.ts';
import { fitLines } from './fit-lines.ts';
import { fitPoints } from './fit-points.ts';
import type { Mistake } from './mistake.ts';
import type { AssignmentFile } from './schema.ts';
import { idFrom } from './short-forms.ts';

const DIALOGUE_POINTS = 10;

type GameFile = Exclude<AssignmentFile, { game: 'dialogues' }>;

/** Reads in what well-formed settings name, and fills in what they leave out. `own` is the last file's part. */
export async function resolve(
  file: AssignmentFile,
  own: Data,
  parent?: Assignment,
): Promise<Assignment | Mistake[]> {
  const mistakes: Mistake[] = [];
  const { format: _, ...settings } = file;
  const files = Object.entries(file.files).map(([id, { title, patterns }]) => [
    id,
    { title: title ?? `The hand-in includes ${patterns.join(' or ')}`, patterns },
  ]);
  const assignment = {
    ...settings,
    title: file.title ?? file.name,
    files: Object.fromEntries(files),
    java: file.languages.includes('java') ? file.java : { ...file.java, requirements: {}, advice: {} },
    ...(file.game === 'dialogues'
      ? await dialoguesOf(file, mistakes)
      : await gameOf(file, own, parent, mistakes)),
  } as Assignment;
  const fitted = fitPoints(
    assignment,
    Object.keys(section(own, 'points')),
    'remove' in own ? (file.remove ?? []) : [],
  );
  mistakes.push(...fitted.mistakes, ...checkJava(assignment));
  if (mistakes.length > 0) return mistakes;
  const resolved = { ...assignment, points: fitted.points };
  // A removal of what no longer exists would be a mistake in the one file that a bundle holds.
  const ids = allChecksOf(resolved).map(({ id }) => id);
  return file.remove ? { ...resolved, remove: file.remove.filter((id) => ids.includes(id)) } : resolved;
}

async function gameOf(
  file: GameFile,
  own: Data,
  parent: Assignment | undefined,
  mistakes: Mistake[],
): Promise<Data> {
  const fitted = fitLines(file, Object.keys(section(own, 'lines')));
  const spec = { ...file, lines: fitted.lines };
  mistakes.push(...fitted.mistakes, ...checkGame(spec));
  if (mistakes.length > 0) return { lines: spec.lines };

  const samples: SampleDialogue[] = [];
  for (const [index, sample] of file.samples.entries()) {
    const { secret = null } = sample;
    const problem = secret === null ? undefined : parseSecret(spec, secret).problem;
    if (problem) mistakes.push({ path: ['samples', index, 'secret'], message: problem });
    const text = await dialogueText(sample, ['samples', index], mistakes);
    samples.push({ name: sample.name ?? basename(sample.file ?? `sample ${index + 1}`), text, secret });
  }
  if (samples.length === 0 && !('samples' in own)) {
    samples.push(...(parent?.samples.filter((sample) => printsSample(spec, sample)) ?? []));
  }
  return { lines: spec.lines, samples: samples.length > 0 ? samples : [sampleOf(spec)] };
}

async function dialoguesOf(
  file: Extract<AssignmentFile, { game: 'dialogues' }>,
  mistakes: Mistake[],
): Promise<Data> {
  const dialogues: MarkedDialogue[] = [];
  const points = { ...file.points };
  let hiddenCount = 0;
  for (const [index, entry] of file.dialogues.entries()) {
    const { exitCode, hidden } = entry;
    const stem = entry.file ? parse(entry.file).name : `dialogue-${index + 1}`;
    // Even the name of a hidden dialogue could tell what it tries.
    const id = hidden ? `hidden-${++hiddenCount}` : (entry.id ?? idFrom(stem));
    const title = hidden
      ? `Hidden dialogue ${hiddenCount}`
      : (entry.title ?? `Follows the dialogue "${entry.id ?? stem}"`);
    dialogues.push({
      id,
      title,
      text: await dialogueText(entry, ['dialogues', index], mistakes),
      exitCode,
      hidden,
    });
    points[id] ??= entry.points ?? DIALOGUE_POINTS;
  }
  const samples = dialogues
    .filter(({ hidden }) => !hidden)
    .map(({ id, text }) => ({ name: id, text, secret: null }));
  return { dialogues, samples, points };
}
