import { html, noChange } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Component, handle, type Content, type Handler } from './component';
import { printedChildren } from './printed';

export interface Tab {
  title: string;
  /** Called only while the tab is in front. */
  content: () => Content;
}

/** Without `selected`, which is a tab's title, the tabs remember it themselves. */
interface Choice {
  selected?: string;
  onSelect?: Handler<string>;
}

class Tabs extends Component<Choice & { all: Tab[] }> {
  private clicked?: string;
  private isPrinting = false;

  private select(title: string): void {
    this.clicked = title;
    this.requestUpdate();
    if (this.options.onSelect) handle(this.options.onSelect, title);
  }

  private onKey(event: KeyboardEvent): void {
    const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
    const from = buttons.findIndex((button) => button === event.target);
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % buttons.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to)?.focus();
    buttons.at(to)?.click();
  }

  /** A row in one tab may lead to another, and the keyboard goes with it. */
  override updated(): void {
    if (this.querySelector(':scope > .tabs > [hidden]:focus-within'))
      this.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
  }

  override render() {
    const { all, selected = this.clicked } = this.options;
    const front = all.find(({ title }) => title === selected) ?? all[0];
    const button = (tab: Tab) =>
      html`<button role="tab" aria-selected=${tab === front} tabindex=${tab === front ? 0 : -1} @click=${() => this.select(tab.title)}>${tab.title}</button>`;
    const panel = (tab: Tab) =>
      html`<div role="tabpanel" aria-label=${tab.title} ?hidden=${tab !== front}>
        ${tab === front || this.isPrinting ? tab.content() : noChange}
      </div>`;
    return html`<div class="tabs">
      <div role="tablist" @keydown=${(event: KeyboardEvent) => this.onKey(event)}>${all.map(button)}</div>
      ${repeat(all, ({ title }) => title, panel)}
    </div>`;
  }

  override async printedForm() {
    this.isPrinting = true;
    this.requestUpdate();
    await this.updateComplete;
    this.isPrinting = false;
    const chapters: Content[] = [];
    for (const panel of this.querySelectorAll(':scope > .tabs > [role="tabpanel"]'))
      chapters.push(
        html`<section>
          <h2 class="chapter">${panel.ariaLabel}</h2>
          ${await printedChildren(panel)}
        </section>`,
      );
    return chapters;
  }
}
customElements.define('lectio-tabs', Tabs);

export const tabs = (all: (Tab | false)[], choice: Choice = {}) =>
  html`<lectio-tabs .options=${{ all: all.filter(Boolean), ...choice }}></lectio-tabs>`;
