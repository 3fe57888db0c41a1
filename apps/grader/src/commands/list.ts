import { builtInNames, inheritedRules, loadAssignment } from '@gamemark/assignments';
import { terminalOf } from '@gamemark/terminal/layout';
import { assignmentsText, rubricText } from '../publish/text/rubric-text.ts';

export async function list({ assignment }: { assignment?: string }): Promise<void> {
  const terminal = terminalOf(process.stdout);
  if (assignment === undefined) {
    process.stdout.write(assignmentsText(await Promise.all(builtInNames().map(loadAssignment)), terminal));
    return;
  }
  const loaded = await loadAssignment(assignment);
  process.stdout.write(rubricText(loaded, terminal, await inheritedRules(assignment, loaded)));
}
