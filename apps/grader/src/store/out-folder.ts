import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { InputError } from '@gamemark/engine';
import { digestOf } from './digest.ts';
import { readIfPresent } from './files.ts';
import { type Lock, takeLock } from './lock.ts';

/** Where a run keeps what it needs to resume. */
export const STATE = '.gamemark';
const JOURNAL = `${STATE}/written-1.log`;
const DRAFT = `${STATE}/draft`;
const MAY_BE_MISSING = { throwIfNoEntry: false };

export function isOutFolder(folder: string): boolean {
  return existsSync(join(folder, STATE));
}

/**
 * The `--out` folder. Files appear whole or not at all, and a journal of what we wrote
 * tells our files from the instructor's. Calls are synchronous, so no signal handler can split one.
 */
export class OutFolder {
  /** Files of the instructor's that were in our way, by their new paths. */
  readonly setAside: string[] = [];
  private readonly lock: Lock;
  private readonly journal = new Map<string, Set<string>>();
  private readonly current = new Set<string>();

  constructor(readonly root: string) {
    if (statSync(root, MAY_BE_MISSING)?.isFile())
      throw new InputError(`--out must be a folder, but ${root} is a file.`);
    this.lock = takeLock(this.pathOf(`${STATE}/locks`), root);
    for (const [, digest = '', path = ''] of String(this.read(JOURNAL) ?? '').matchAll(/^(\w+) ([^\n]+);$/gm))
      this.remember(path, digest);
  }

  pathOf(path: string): string {
    return join(this.root, path);
  }

  read(path: string): Buffer | undefined {
    return readIfPresent(this.pathOf(path));
  }

  list(folder: string): string[] {
    return existsSync(this.pathOf(folder)) ? readdirSync(this.pathOf(folder)) : [];
  }

  /** Writes an output, unless it is already there. A file that we didn't write is moved aside first. */
  publish(path: string, content: string | Uint8Array): void {
    this.current.add(path);
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    const existing = this.read(path);
    if (existing?.equals(bytes)) return;
    const obstacle = existing ? !this.isOurs(path, existing) && path : this.obstacleTo(path);
    if (obstacle) this.moveAside(obstacle);
    const digest = digestOf(bytes);
    // The line break comes first, so that a line cut short by a full disk spoils no other.
    appendFileSync(this.pathOf(JOURNAL), `\n${digest} ${path};`);
    this.remember(path, digest);
    this.replace(path, bytes);
  }

  /** Writes a file that is never swept away. `flush` is for one that a power cut must not spoil. */
  replace(path: string, content: string | Uint8Array, options: { flush?: boolean } = {}): void {
    this.lock.confirm();
    mkdirSync(dirname(this.pathOf(path)), { recursive: true });
    writeFileSync(this.pathOf(DRAFT), content, options);
    renameSync(this.pathOf(DRAFT), this.pathOf(path));
  }

  /** As `replace`, unless the file is already so. */
  update(path: string, content: string | Buffer): void {
    if (!this.read(path)?.equals(Buffer.from(content))) this.replace(path, content);
  }

  hasPublished(path: string): boolean {
    return this.journal.has(path);
  }

  remove(path: string): void {
    rmSync(this.pathOf(path), { force: true });
  }

  /** Deletes earlier outputs that this run has not published, and that nobody has edited. */
  sweep(isDue: (path: string) => boolean): void {
    for (const path of this.journal.keys()) {
      if (this.current.has(path) || !isDue(path)) continue;
      this.discard(path);
    }
  }

  close(): void {
    this.remove(DRAFT);
    this.lock.release();
  }

  private discard(path: string): void {
    const existing = this.read(path);
    if (!existing || !this.isOurs(path, existing)) return;
    this.remove(path);
    for (
      let folder = dirname(path);
      folder !== '.' && this.list(folder).length === 0;
      folder = dirname(folder)
    )
      rmdirSync(this.pathOf(folder));
  }

  /** What stands where no file could be read: a folder or a broken link there, or a file in a folder's place. */
  private obstacleTo(path: string): string | undefined {
    const parts = path.split('/');
    for (let depth = 1; depth <= parts.length; depth++) {
      const place = parts.slice(0, depth).join('/');
      if (!lstatSync(this.pathOf(place), MAY_BE_MISSING)) return undefined;
      if (place === path || !statSync(this.pathOf(place), MAY_BE_MISSING)?.isDirectory()) return place;
    }
    return undefined;
  }

  private isOurs(path: string, bytes: Buffer): boolean {
    return this.journal.get(path)?.has(digestOf(bytes)) ?? false;
  }

  private remember(path: string, digest: string): void {
    this.journal.set(path, (this.journal.get(path) ?? new Set<string>()).add(digest));
  }

  private moveAside(path: string): void {
    const { dir, name, ext } = posix.parse(path);
    const numbered = (number: number): string =>
      this.pathOf(posix.join(dir, `${name}.yours-${number}${ext}`));
    let number = 1;
    while (lstatSync(numbered(number), MAY_BE_MISSING)) number++;
    renameSync(this.pathOf(path), numbered(number));
    this.setAside.push(numbered(number));
  }
}
