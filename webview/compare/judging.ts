import type { Changes } from '../../src/engine/commentary/notebook';
import { button, controlRow, link, textField } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { screenOnly } from '../shared/printed';
import { own, type Row } from './host';

/** The notebook's verdict, note and tags for one parallel. */
export class Judging {
  readonly verdict = controlRow();
  readonly notes: HTMLElement;
  private readonly note;
  private readonly tags;

  constructor(private readonly row: Row) {
    this.note = textField('Note', '', (note) => this.save({ note }), { lines: 2, size: 60 });
    this.tags = textField('Tags', '', (tags) => this.save({ tags: tags.split(/[,;]/) }), {
      placeholder: 'simile, trees',
      size: 18,
    });
    this.notes = h('div', { class: 'notes' }, this.note, this.tags);
    this.refresh();
  }

  /** Leaves alone a field that is being typed in. */
  refresh(): void {
    const { saved } = this.row;
    const hadFocus = this.verdict.contains(document.activeElement);
    fill(
      this.verdict,
      saved &&
        h(
          'span',
          { class: `badge ${saved.verdict === 'accepted' ? 'cool' : ''}`, tabindex: -1 },
          saved.verdict === 'accepted' ? 'Accepted' : 'Rejected',
        ),
      saved?.verdict !== 'accepted' && button('Accept', () => this.save({ verdict: 'accepted' }), 'primary'),
      saved?.verdict !== 'rejected' && button('Reject', () => this.save({ verdict: 'rejected' })),
      screenOnly(link('Copy with citation', () => own('copyWithCitation', this.row))),
      saved && screenOnly(link('Remove from notebook', () => own('remove', this.row))),
    );
    if (hadFocus) this.verdict.querySelector<HTMLElement>('.badge')?.focus();
    if (document.activeElement !== this.note) this.note.value = saved?.note ?? '';
    if (document.activeElement !== this.tags) this.tags.value = saved?.tags.join(', ') ?? '';
  }

  private save(changes: Changes): Promise<void> {
    return own('save', { parallel: this.row, changes });
  }
}
