/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** The class report's script. Each function travels as its own text, so it may use nothing outside itself. */
export const BROWSER_SCRIPT = [openStudents, sortRoster, filterRoster, unfoldForPrint]
  .map((setUp) => `(${setUp})();`)
  .join('\n');

function openStudents(): void {
  const overview = document.getElementById('overview') as HTMLElement;
  const view = document.getElementById('student') as HTMLElement;
  const classTitle = document.title;
  let lastScroll = 0;
  let lastLink: HTMLElement | null = null;
  overview.addEventListener('click', ({ target }) => {
    lastLink = target as HTMLElement;
  });
  history.scrollRestoration = 'manual';
  addEventListener('hashchange', () => {
    const stored = document.getElementById(location.hash.slice(1));
    const markup = stored instanceof HTMLScriptElement ? stored.text : '';
    if (!markup && view.hidden) return;
    if (view.hidden) lastScroll = scrollY;
    (view.lastElementChild as HTMLElement).innerHTML = markup;
    view.hidden = !markup;
    overview.hidden = Boolean(markup);
    const heading = view.querySelector('h1');
    document.title = heading ? `${heading.textContent} – ${classTitle}` : classTitle;
    (heading ?? lastLink)?.focus({ preventScroll: true });
    scrollTo(0, markup ? 0 : lastScroll);
  });
  dispatchEvent(new Event('hashchange'));
}

function sortRoster(): void {
  const table = document.getElementById('roster') as HTMLTableElement;
  const body = table.tBodies[0] as HTMLTableSectionElement;
  const headers = [...table.querySelectorAll('thead th')];
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  for (const [column, header] of headers.entries()) {
    header.addEventListener('click', () => {
      const direction = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
      for (const each of headers) each.removeAttribute('aria-sort');
      header.setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');
      const keyed = [...body.rows].map((row) => {
        const cell = row.cells[column] as HTMLElement;
        return { row, order: Number(cell.dataset.order ?? 0), text: cell.textContent ?? '' };
      });
      keyed.sort((a, b) => direction * (a.order - b.order || compare(a.text, b.text)));
      body.replaceChildren(...keyed.map(({ row }) => row));
    });
  }
}

function filterRoster(): void {
  const form = document.getElementById('filters') as HTMLFormElement;
  const rows = [...document.querySelectorAll<HTMLTableRowElement>('#roster tbody tr')];
  // Not the scores, or a numeric id would match everyone.
  const searched = rows.map((row) =>
    [...row.querySelectorAll('th, td:not(.figure)')].map((cell) => cell.textContent).join(' '),
  );
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', () => {
    const [query = '', ...texts] = [form.words.value as string, ...searched].map((text) =>
      text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase(),
    );
    const words = query.split(/\s+/);
    const tag: string = form.tag.value;
    for (const [index, row] of rows.entries()) {
      const isTagged = !tag || row.dataset.tags?.split(' ').includes(tag);
      row.hidden = !(isTagged && words.every((word) => texts[index]?.includes(word)));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    (form.querySelector('output') as HTMLOutputElement).value = `${shown} of ${rows.length} shown`;
  });
}

function unfoldForPrint(): void {
  let folded: HTMLDetailsElement[] = [];
  addEventListener('beforeprint', () => {
    folded = [...document.querySelectorAll<HTMLDetailsElement>('.attention details:not([open])')];
    for (const details of folded) details.open = true;
  });
  addEventListener('afterprint', () => {
    for (const details of folded) details.open = false;
  });
}
