import { plainText } from '../report/plain-text.ts';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function tell(note: string): void {
  process.stderr.write(`${plainText(note)}\n`);
}
