import { type Data, GAMES, patched } from '@gamemark/games';
import type { Layer } from './layer.ts';
import { gameNamed } from './schema.ts';
import { spellOut } from './short-forms.ts';

/** Lays one file over the settings that it extends, with what its changes imply. */
export async function extendWith(inherited: Data, { data, file }: Layer): Promise<Data> {
  const { extends: _, extend: __, ...own } = spellOut(data, file);
  const game = gameNamed(own.game ?? inherited.game);
  const implied = {
    name: null,
    title: null,
    ...(Array.isArray(data.files) && { files: null }),
    ...(game && (await GAMES[game].loadSettings()).implied?.(own, inherited)),
  };
  const settings = patched(patched(inherited, implied), own);
  const [listing] =
    Object.entries(GAMES).find(([, { markedList }]) => markedList && markedList in data) ?? [];
  return listing ? { game: listing, ...settings } : settings;
}
