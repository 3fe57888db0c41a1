import { groupBy } from '@gamemark/engine';
import { looseId } from './cells.ts';

/** Finds the one item with an id: as written or, failing that, as retyped. */
export function finderOf<Item>(
  items: readonly Item[],
  idsOf: (item: Item) => readonly string[],
): (id: string) => Item | undefined {
  const pairs = items.flatMap((item) => idsOf(item).flatMap((id) => (id ? [{ id, item }] : [])));
  const [exact, loose] = [groupBy(pairs, ({ id }) => id), groupBy(pairs, ({ id }) => looseId(id))];
  return (id) => {
    const [first, ...others] = exact.get(id) ?? loose.get(looseId(id)) ?? [];
    return others.every(({ item }) => item === first?.item) ? first?.item : undefined;
  };
}
