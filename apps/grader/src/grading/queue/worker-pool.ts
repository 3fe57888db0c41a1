import { groupBy } from '@gamemark/engine';
import { LANGUAGE_NAMES, type LanguageId } from '@gamemark/runner/program';
import { count } from '@gamemark/terminal/safe-text';
import { queueNameOf, type Setup, type WorkerInfo } from './worker-list.ts';

export interface WorkerGroup {
  name: string;
  slots: number;
  setup: Setup;
}

/**
 * The workers as one run sees them. It settles on one platform, and one version of each language, and keeps
 * to them whoever joins or leaves, so that a grade never depends on which worker took the job.
 */
export class WorkerPool {
  private readonly told = new Set<string>();
  private readonly settled: Setup = {};
  private members: WorkerInfo[] = [];
  private groups: WorkerGroup[] = [];

  constructor(
    private readonly build: string,
    private readonly tell: (note: string) => void,
  ) {}

  get slots(): number {
    return slotsOf(this.members);
  }

  update(roster: readonly WorkerInfo[]): void {
    for (const { name, version, build } of roster.filter(({ build }) => build !== this.build))
      this.tellOnce(`Worker ${name} gets no jobs: it runs another Gamemark, ${buildName(version, build)}.`);
    this.members = roster.filter(({ build }) => build === this.build);
    this.groups = [...groupBy(this.members, queueNameOf)].map(([name, members]) => ({
      name,
      slots: slotsOf(members),
      setup: members[0]?.setup ?? {},
    }));
    for (const part of Object.keys(this.settled)) this.nameMisfits(part);
  }

  /** What a job in these languages is graded with. A language that no worker has is left out. */
  needs(languages: readonly LanguageId[]): Setup {
    const parts = ['platform', ...languages];
    for (const part of parts) if (!this.settled[part]) this.settle(part);
    return Object.fromEntries(
      Object.entries(this.settled)
        .filter(([part]) => parts.includes(part))
        .sort(),
    );
  }

  groupsFor(needs: Setup): WorkerGroup[] {
    return this.groups.filter(({ setup }) => meets(setup, needs));
  }

  /** Takes the version that can run the most jobs at once, or else the newest. */
  private settle(part: string): void {
    const able = this.onPlatform().filter(({ setup }) => setup[part]);
    const [best] = [...groupBy(able, ({ setup }) => setup[part] ?? '')].sort(
      ([version, members], [otherVersion, others]) =>
        slotsOf(others) - slotsOf(members) || otherVersion.localeCompare(version, 'en', { numeric: true }),
    );
    if (!best) return;
    const [version, members] = best;
    this.settled[part] = version;
    if (part !== 'platform')
      this.tell(`Using ${describeSetup({ [part]: version })} on ${count(members.length, 'worker')}.`);
    this.nameMisfits(part);
  }

  private nameMisfits(part: string): void {
    const wanted = this.settled[part] ?? '';
    const jobs = part === 'platform' ? 'jobs' : `${LANGUAGE_NAMES[part as LanguageId]} jobs`;
    for (const { name, setup } of part === 'platform' ? this.members : this.onPlatform())
      if (setup[part] !== wanted)
        this.tellOnce(
          `Worker ${name} gets no ${jobs}: this run uses ${wanted}, and it has ${setup[part] ?? 'none'}.`,
        );
  }

  private onPlatform(): WorkerInfo[] {
    const { platform } = this.settled;
    return this.members.filter(({ setup }) => !platform || setup.platform === platform);
  }

  private tellOnce(note: string): void {
    if (!this.told.has(note)) this.tell(note);
    this.told.add(note);
  }
}

export function buildName(version: string, build: string): string {
  return `${version} (build ${build.slice(0, 8)})`;
}

export function describeSetup(setup: Setup): string {
  return Object.entries(setup)
    .map(([part, version]) =>
      part === 'platform' ? version : `${LANGUAGE_NAMES[part as LanguageId]} ${version}`,
    )
    .join(', ');
}

function meets(setup: Setup, needs: Setup): boolean {
  return Object.entries(needs).every(([part, version]) => setup[part] === version);
}

function slotsOf(members: readonly WorkerInfo[]): number {
  return members.reduce((sum, { slots }) => sum + slots, 0);
}
