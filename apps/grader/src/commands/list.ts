import { builtInNames, loadAssignment } from '@gamemark/assignments';
import { assignmentsText, rubricText } from '../report/rubric-text.ts';
import { terminalOf } from '../report/terminal.ts';

export async function list({ assignment }: { assignment?: string }): Promise<void> {
  const terminal = terminalOf(process.stdout);
  process.stdout.write(
    assignment === undefined
      ? assignmentsText(await Promise.all(builtInNames().map(loadAssignment)), terminal)
      : rubricText(await loadAssignment(assignment), terminal),
  );
}
