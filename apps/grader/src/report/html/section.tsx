import type { ComponentChildren, VNode } from 'preact';

interface SectionProps {
  title: string;
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, children, class: kind }: SectionProps): VNode {
  return (
    <section class={kind}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
