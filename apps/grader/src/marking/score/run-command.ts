import { builtInNames } from '@gamemark/assignments';
import { type Assignment, idFrom } from '@gamemark/games';
import type { Verdict } from '@gamemark/referee';
import type { Findings } from '../../store/findings.ts';

/** How a student starts `run` in their program's folder. Any but a built-in assignment reaches them in a bundle. */
export function studentsRunCommand({ name }: Assignment): string {
  return builtInNames().includes(name)
    ? `gamemark run ${name}`
    : `sh ${idFrom(name)}-checker/gamemark.sh run`;
}

/** The `run` command for the user who typed these words after `check`. A bundle's launcher names itself. */
export function ownRunCommand(...typed: (string | undefined)[]): string {
  const [assignment, ...rest] = typed.flatMap((word) => (word === undefined ? [] : quoted(word)));
  const launcher = process.env.GAMEMARK_LAUNCHER;
  return [...(launcher ? [launcher, 'run'] : ['gamemark', 'run', assignment]), ...rest].join(' ');
}

/** Adds the command that plays the launch which the evidence names. */
export function withRunCommand(
  verdict: Verdict,
  run: string,
  { seed = 1, entry, hasOtherEntries }: Findings,
): Verdict {
  const { evidence } = verdict;
  if (!evidence?.launch) return verdict;
  const file = hasOtherEntries && entry ? ` --entry=${quoted(entry)}` : '';
  const command = `${run}${file}${seed === 1 ? '' : ` --seed ${seed}`} --launch ${evidence.launch.number}`;
  return { ...verdict, evidence: { ...evidence, command } };
}

function quoted(word: string): string {
  if (process.platform === 'win32')
    return /^[\w.:/\\-]+$/.test(word) ? word : `"${word.replace(/["%$`]/g, '_')}"`;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
