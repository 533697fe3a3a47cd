import { h, type Child } from './dom';
import { printAs, printedChildren } from './printed';

export interface Tab {
  title: string;
  /** Called when the tab is first shown. */
  content: () => Child;
}

let lastId = 0;

/** `selected` is a tab's title. Keep what `onSelect` tells, and a reload can stay on the same tab. */
export function tabs(
  all: Tab[],
  { selected, onSelect }: { selected?: string; onSelect?: (title: string) => void } = {},
) {
  const id = `tabs-${++lastId}`;
  const buttons = all.map(({ title }, index) =>
    h('button', { role: 'tab', id: `${id}-${index}`, onclick: () => select(title) }, title),
  );
  const panels: HTMLElement[] = [];
  const onkeydown = (event: KeyboardEvent) => {
    const from = buttons.findIndex((button) => button === event.target);
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % all.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to)?.focus();
    buttons.at(to)?.click();
  };
  const element = h('div', { class: 'tabs' }, h('div', { role: 'tablist', onkeydown }, buttons));

  const panelAt = (index: number) =>
    (panels[index] ??= element.appendChild(
      h('div', { role: 'tabpanel', 'aria-labelledby': `${id}-${index}`, hidden: true }, all[index].content()),
    ));

  function show(title?: string): void {
    const chosen = Math.max(
      0,
      all.findIndex((tab) => tab.title === title),
    );
    panelAt(chosen);
    panels.forEach((panel, index) => (panel.hidden = index !== chosen));
    buttons.forEach((button, index) => {
      button.ariaSelected = String(index === chosen);
      button.tabIndex = index === chosen ? 0 : -1;
    });
  }

  function select(title: string): void {
    show(title);
    onSelect?.(title);
  }

  show(selected);
  printAs(element, async () => {
    const chapters: Child[] = [];
    for (const [index, { title }] of all.entries())
      chapters.push(h('section', {}, h('h2', { class: 'chapter' }, title), await printedChildren(panelAt(index))));
    return chapters;
  });
  return Object.assign(element, { select });
}
