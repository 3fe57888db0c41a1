import type { ComponentChildren, VNode } from 'preact';

interface SectionProps {
  title: string;
  class?: string;
  id?: string;
  children: ComponentChildren;
}

export function Section({ title, children, class: kind, id }: SectionProps): VNode {
  return (
    <section class={kind} id={id}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
