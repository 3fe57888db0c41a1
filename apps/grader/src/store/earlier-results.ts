import { statSync } from 'node:fs';
import { safeName } from './files.ts';
import type { OutFolder } from './out-folder.ts';
import { EARLIER, feedbackPath, RESULTS } from './output-paths.ts';
import type { Result } from './result.ts';
import { parseJson } from './state.ts';

/** An output folder as a run found it. */
export interface FoundFolder {
  out: OutFolder;
  earlier: EarlierResults;
  /** Whatever turns out to be lost or damaged is added here, to tell the instructor. */
  damage: string[];
}

/** The results that the last finished run published. */
export class EarlierResults {
  /** The name of the assignment that they are of. */
  readonly assignment?: string;
  readonly byId: ReadonlyMap<string, Result>;
  /** Whether a run has finished in this folder before, even if its results are gone. */
  readonly hasRun: boolean;

  constructor(private readonly out: OutFolder) {
    const saved = parseJson<{ assignment?: string; submissions?: Result[] }>(out.read(RESULTS));
    const results = Array.isArray(saved?.submissions) ? saved.submissions : [];
    this.assignment = results.length > 0 ? saved?.assignment : undefined;
    this.byId = new Map(results.filter((result) => result?.checks).map((result) => [result.id, result]));
    this.hasRun = this.byId.size > 0 || out.hasPublished(RESULTS);
  }

  /** Copies a student's result and feedback to `earlier/`, before new ones take their place. */
  keep(result: Result): void {
    const { out } = this;
    const publishedAt = statSync(out.pathOf(RESULTS)).mtime.toISOString().replaceAll(':', '-');
    const stem = `${folderOf(result.id)}/${publishedAt}`;
    // A run that was cut short may have kept these already, and then replaced the feedback.
    if (out.read(`${stem}.json`)) return;
    const feedback = out.read(feedbackPath(result.id));
    if (feedback) out.replace(`${stem}.txt`, feedback);
    out.replace(`${stem}.json`, `${JSON.stringify(result, null, 2)}\n`);
  }

  /** The code of the first hand-in of this student's that any kept result is of. */
  firstHandInOf(id: string): string | undefined {
    const [oldest] = this.out
      .list(folderOf(id))
      .filter((name) => name.endsWith('.json'))
      .sort();
    const kept =
      oldest === undefined ? undefined : parseJson<Result>(this.out.read(`${folderOf(id)}/${oldest}`));
    return (kept ?? this.byId.get(id))?.handIn;
  }
}

function folderOf(id: string): string {
  return EARLIER + safeName(id);
}
