import { loadAssignment } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';
import { gameOf } from '@gamemark/games';
import { paragraphs, terminalOf, textStyle, wrap } from '@gamemark/terminal/layout';
import { count, plainLine } from '@gamemark/terminal/safe-text';
import { pairsText } from '../publish/text/sample-text.ts';
import { withOwnProgram } from './own-program.ts';
import type { OwnProgram } from './own-runner.ts';

const USUAL_WIDTH = 112;

export async function sample(options: OwnProgram & { assignment: string }): Promise<void> {
  const assignment = await loadAssignment(options.assignment);
  const { samples } = assignment;
  const game = gameOf(assignment);
  const { compareWithSample } = await game.loadSample();
  if (samples.length === 0)
    throw new InputError('Every dialogue of this assignment is hidden, so it has no sample.');
  const width = process.stdout.columns || Number(process.env.COLUMNS) || USUAL_WIDTH;
  const style = textStyle({
    ...terminalOf(process.stdout),
    width: Math.max(20, Math.min(width, USUAL_WIDTH)),
  });

  await withOwnProgram(assignment, options, async (program, files) => {
    let differences = 0;
    for (const each of samples) {
      const pairs = await compareWithSample(assignment, each, program, files);
      differences += pairs.flatMap(({ yours }) => yours?.marks ?? []).length;
      const title = samples.length > 1 ? `Sample: ${plainLine(each.name)}` : 'Sample';
      process.stdout.write(`${pairsText(pairs, title, style).join('\n')}\n\n`);
    }
    const summary =
      differences > 0
        ? `${style.red('✗')} ${count(differences, 'difference')} to fix.`
        : `${style.green('✓')} No difference that counts.`;
    const caveat =
      'Your game draws its own secret, so its answers need not be the sample\'s. One game cannot show every fault: "check" plays many.';
    process.stdout.write(paragraphs([[summary, ...(game.reference ? wrap(caveat, style.width) : [])]]));
    process.exitCode = differences > 0 ? 1 : 0;
  });
}
