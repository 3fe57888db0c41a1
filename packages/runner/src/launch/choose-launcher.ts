import { bubblewrap, sandboxProblem } from './bubblewrap.ts';
import { direct } from './direct.ts';
import type { Launcher } from './launcher.ts';
import { unprivileged } from './unprivileged.ts';

export const LAUNCHERS = { bubblewrap, user: unprivileged, none: direct } satisfies Record<string, Launcher>;
export type LauncherName = keyof typeof LAUNCHERS;

/** `own-user` is for root in a throwaway container, such as Gradescope's, which allows no sandbox. */
type Containment = 'sandbox' | 'own-user' | 'none';

/** What `chooseLauncher` gives wherever the sandbox works, for a caller that starts before it knows. */
export const SANDBOX = 'bubblewrap';

/** With a `problem`, the launcher contains nothing, and the caller must refuse to go on or warn its user. */
export async function chooseLauncher(
  wanted: Containment,
): Promise<{ launcher: LauncherName; problem?: string }> {
  if (wanted !== 'sandbox') return { launcher: wanted === 'own-user' ? 'user' : 'none' };
  const problem = await sandboxProblem();
  return { launcher: problem ? 'none' : SANDBOX, problem };
}
