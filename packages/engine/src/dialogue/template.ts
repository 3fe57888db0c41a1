export type TemplatePart = { text: string } | { slot: string };

/** Splits `You got {perfect} perfect.` into fixed text and slots. */
export function parseTemplate(template: string): TemplatePart[] {
  return template
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 === 0 ? { text: piece } : { slot: piece }))
    .filter((part) => part.text !== '');
}

export function slotsOf(template: string): string[] {
  return parseTemplate(template).flatMap((part) => ('slot' in part ? [part.slot] : []));
}

/** A slot without a value stays as written. */
export function fillTemplate(template: string, values: Record<string, string | number | undefined>): string {
  return parseTemplate(template)
    .map((part) => ('text' in part ? part.text : (values[part.slot] ?? `{${part.slot}}`)))
    .join('');
}
