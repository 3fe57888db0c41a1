import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { afterAll, expect } from 'vitest';
import type { Report } from '../../src/bench/report.ts';

export const root = fileURLToPath(new URL('../../../..', import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), 'gamemark-solve-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Runs the built command in the scratch folder. `words` is split at spaces, and `more` is not. */
export function solve(words: string, ...more: string[]) {
  const command = [join(root, 'bin/gamemark-solve.js'), ...words.split(' '), ...more];
  return execa(process.execPath, command, { cwd: scratch, reject: false });
}

export async function bench(words: string, ...more: string[]): Promise<Report> {
  const { stdout, stderr, exitCode } = await solve(`bench ${words} --format json`, ...more);
  expect(exitCode, stderr).toBe(0);
  return JSON.parse(stdout);
}

export function save(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return name;
}

export function withoutTimes({ results }: Report) {
  return results.map(({ seconds: _, ...figures }) => figures);
}
