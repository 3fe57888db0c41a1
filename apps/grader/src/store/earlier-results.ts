import type { Result } from '../score/result.ts';
import { safeName } from './files.ts';
import type { OutFolder } from './out-folder.ts';
import { feedbackPath, RESULTS } from './output-paths.ts';
import { parseJson, type StudentRecord } from './records.ts';

/** The results that the last finished run published. */
export class EarlierResults {
  private byId?: Map<string, Result>;

  constructor(private readonly out: OutFolder) {}

  get(id: string): Result | undefined {
    this.byId ??= new Map(
      parseJson<{ submissions?: Result[] }>(this.out.read(RESULTS))?.submissions?.map((result) => [
        result.id,
        result,
      ]),
    );
    return this.byId.get(id);
  }

  /** Copies a student's result and feedback to `earlier/`, before new ones take their place. */
  keep({ identity: { id }, gradedAt }: StudentRecord): void {
    const [result, feedback] = [this.get(id), this.out.read(feedbackPath(id))];
    const stem = `earlier/${safeName(id)}/${new Date(gradedAt).toISOString().replaceAll(':', '-')}`;
    if (result) this.out.replace(`${stem}.json`, `${JSON.stringify(result, null, 2)}\n`);
    if (feedback) this.out.replace(`${stem}.txt`, feedback);
  }
}
