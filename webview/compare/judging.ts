import type { Changes, Writing } from '../../src/features/notebook/api';
import { button, controlRow, link, textField } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { screenOnly } from '../shared/printed';
import { own, type Row, type Saved } from './host';

/** A note is saved as it is written, since closing the panel gives no warning. */
const TYPING_PAUSE_MS = 600;

type Field = ReturnType<typeof textField>;

/** The notebook's verdict, note and tags for one parallel. */
export class Judging {
  readonly buttons = controlRow();
  readonly notes: HTMLElement;
  private readonly note: Field = textField('Note', '', () => this.saveNote(), { lines: 2, size: 60 });
  private readonly tags = textField('Tags', '', (tags) => this.write({ tags: tags.split(/[,;]/) }), { size: 18 });
  /** What the fields were last filled with, or saved as. */
  private readonly was: Writing = {};
  private writing: Promise<unknown> = Promise.resolve();
  private unsaved = 0;
  private typing?: number;
  private verdict?: Saved['verdict'] | null;

  constructor(private readonly row: Row) {
    this.notes = h('div', { class: 'notes' }, this.note, this.tags);
    this.note.addEventListener('input', () => {
      clearTimeout(this.typing);
      this.typing = window.setTimeout(() => void this.saveNote(), TYPING_PAUSE_MS);
    });
    // A shortcut may be about to close the panel.
    this.note.addEventListener('keydown', ({ ctrlKey, metaKey }) => {
      if ((ctrlKey || metaKey) && this.note.value !== this.was.note) void this.saveNote();
    });
    this.refresh();
  }

  /** Leaves alone a field that is being typed in. */
  refresh(): void {
    const { saved } = this.row;
    if (this.verdict !== (saved?.verdict ?? null)) this.showVerdict(saved?.verdict ?? null);
    if (this.unsaved) return;
    const { note = '', tags = [] } = saved ?? {};
    if (document.activeElement !== this.note) [this.note.value, this.was.note] = [note, note];
    if (document.activeElement !== this.tags) [this.tags.value, this.was.tags] = [tags.join(', '), tags];
  }

  private showVerdict(verdict: Saved['verdict'] | null): void {
    const hadFocus = this.buttons.contains(document.activeElement);
    const badge = (label: string, colour: string) => h('span', { class: `badge ${colour}`, tabindex: -1 }, label);
    this.verdict = verdict;
    fill(
      this.buttons,
      verdict === 'accepted'
        ? badge('Accepted', 'cool')
        : button('Accept', () => this.save({ verdict: 'accepted' }), 'primary'),
      verdict === 'rejected' ? badge('Rejected', 'warm') : button('Reject', () => this.save({ verdict: 'rejected' })),
      screenOnly(link('Copy with citation', () => own('copyWithCitation', this.row))),
      verdict && screenOnly(link('Remove from notebook', () => own('remove', this.row))),
    );
    if (hadFocus) this.buttons.querySelector<HTMLElement>('.badge')?.focus();
  }

  private saveNote(): Promise<void> {
    clearTimeout(this.typing);
    return this.write({ note: this.note.value });
  }

  /** One at a time, since each begins from the one before. */
  private write(writing: Writing): Promise<void> {
    const send = async () => {
      try {
        await this.save({ ...writing, was: this.was }).finally(() => this.unsaved--);
        Object.assign(this.was, writing);
      } catch (error) {
        // What was typed is on an untitled page by now, and a field that has been left shows what is saved.
        this.refresh();
        throw error;
      }
    };
    this.unsaved++;
    return (this.writing = this.writing.then(send, send));
  }

  private save(changes: Changes): Promise<void> {
    return own('save', { parallel: this.row, changes });
  }
}
