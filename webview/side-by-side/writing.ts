import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Writing } from '../../src/features/notebook/api';
import { Component } from '../components/component';
import { textField } from '../components/controls';
import { notebook, type Parallel } from './parallel';
import { verdicts } from './verdicts';

/** Notes and tags are saved as they are written, since closing the panel gives no warning. */
const TYPING_PAUSE_MS = 600;

type Field = 'note' | 'tags';

/** The note and tags of one parallel. */
class WritingFields extends Component<{ parallel: Parallel }> {
  private readonly typed = { note: '', tags: '' };
  /** What the fields were last filled with, or saved as. */
  private readonly was: Writing = {};
  private readonly changed = new Set<Field>();
  private focused?: Field;
  private saving: Promise<unknown> = Promise.resolve();
  private unsaved = 0;
  private typing?: number;

  /** A field that is being typed in, or saved, is left alone. */
  override willUpdate(): void {
    if (this.unsaved || this.changed.size) return;
    const { note, tags } = verdicts.of(this.options.parallel);
    if (this.focused !== 'note') [this.typed.note, this.was.note] = [note, note];
    if (this.focused !== 'tags') [this.typed.tags, this.was.tags] = [tags.join(', '), tags];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.save();
  }

  override render() {
    // A shortcut may be about to close the panel.
    const onKey = ({ ctrlKey, metaKey }: KeyboardEvent) => (ctrlKey || metaKey) && this.save();
    return html`<div class="notes" @keydown=${onKey}>
      ${this.field('note', 'Note', { lines: 2, size: 60 })}${this.field('tags', 'Tags', { size: 18 })}
    </div>`;
  }

  private field(field: Field, label: string, size: { lines?: number; size: number }) {
    const type = (text: string) => {
      this.typed[field] = text;
      this.changed.add(field);
      clearTimeout(this.typing);
      this.typing = window.setTimeout(() => this.save(), TYPING_PAUSE_MS);
    };
    const leave = () => {
      this.focused = undefined;
      this.save();
      this.requestUpdate();
    };
    return html`<div @focusin=${() => (this.focused = field)} @focusout=${leave}>
      ${textField(label, this.typed[field], type, { ...size, live: true })}
    </div>`;
  }

  /** One save at a time, since each begins from the one before. If it fails, the editor keeps the text on an untitled page. */
  private save(): void {
    clearTimeout(this.typing);
    if (!this.changed.size) return;
    const { parallel } = this.options;
    const writing: Writing = {
      ...(this.changed.has('note') && { note: this.typed.note }),
      ...(this.changed.has('tags') && { tags: this.typed.tags.split(/[,;]/) }),
    };
    this.changed.clear();
    const send = async () => {
      try {
        await notebook('save', { parallel, changes: { ...writing, was: this.was } });
        Object.assign(this.was, writing);
      } finally {
        await verdicts.read();
        this.unsaved--;
        this.requestUpdate();
      }
    };
    this.unsaved++;
    this.saving = this.saving.then(send, send);
  }
}
customElements.define('lectio-writing', WritingFields);

export const writingFields = (parallel: Parallel) =>
  keyed(parallel, html`<lectio-writing .options=${{ parallel }}></lectio-writing>`);
