import { bubblewrap } from './bubblewrap.ts';
import { direct } from './direct.ts';
import type { Launcher } from './launch-types.ts';
import { unprivileged } from './unprivileged.ts';

export const LAUNCHERS = { bubblewrap, user: unprivileged, none: direct } satisfies Record<string, Launcher>;
