import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Part } from '../../src/features/anthologies/api';
import { button, controlRow, link, textField } from '../components/controls';
import { notice } from '../components/layout';
import { counted } from '../shared/format';
import { ask, messageOf } from '../shared/host';
import { own, type Division } from './division';

const plainly = (parts: Part[]) => parts.map(({ start, title, setAside }) => ({ start, title, setAside }));

function statusOf({ state, stories, step, failure }: Division): string {
  const count = counted(stories.length, 'story', 'stories');
  if (step) return `${step}…`;
  if (failure) return `Not saved. ${failure}`;
  if (state === 'accepted')
    return `${count} accepted, as works in place of the volume. Corrections are saved as you make them.`;
  return `${count} ${state === 'draft' ? 'in your saved draft' : 'proposed'}. Until you accept, the volume counts as one work.`;
}

export function toolbar(division: Division, reload: () => void) {
  const { state, stories, failure, isAccepting, importing } = division;
  const { proposal, unit, refittedOn } = division.view;
  const thenReload = (method: 'refitStories' | 'forgetStoryRefit') => async () => {
    await division.saved();
    await ask(method, {});
    reload();
  };
  const buttons = controlRow(
    state === 'accepted'
      ? button(isAccepting ? 'Cancel' : 'Count as one work again', () => division.setAccepted(false))
      : stories.length > 0 && button('Accept these stories', () => division.setAccepted(true), 'primary'),
    button('Import contents…', () => (division.importing = importing ? undefined : { pasted: '', complaint: '' })),
    link('Undo', division.canUndo ? () => division.undo() : undefined),
    link('Back to Lectio’s proposal', division.isAsProposed ? undefined : () => (division.isDiscarding = true)),
    unit === 'page' &&
      state === 'accepted' &&
      link(
        'Learn from my corrections',
        thenReload('refitStories'),
        'Refit the search for stories on every volume that you have accepted',
      ),
    unit === 'page' &&
      refittedOn > 0 &&
      link(`Forget what was learnt from ${counted(refittedOn, 'volume')}`, thenReload('forgetStoryRefit')),
  );
  return html`<div class="toolbar" data-printed>
    ${buttons}
    <p role="status" class=${failure ? 'error' : ''}>${statusOf(division)}</p>
    ${when(failure, () =>
      controlRow(
        button('Try again', () => division.save()),
        button('Show what is saved', reload),
      ),
    )}
    ${when(division.isDiscarding, () => discardingQuestion(division))}
    ${when(importing, (form) => contentsImporter(division, form))}
    ${when(proposal.chapters.length > 0 && state === 'proposed', () =>
      notice(
        'This seems to be one work, in chapters or scenes. ',
        link('Split it all the same', () => division.replace(plainly(proposal.chapters))),
      ),
    )}
  </div>`;
}

const discardingQuestion = (division: Division) =>
  html`<div class="question" role="alert">
    <p>Going back replaces your boundaries, titles, authors and years for this volume.</p>
    ${controlRow(
      button('Keep my corrections', () => (division.isDiscarding = false), 'primary'),
      button('Discard them', () => division.replace(plainly(division.view.proposal.parts))),
    )}
  </div>`;

function contentsImporter(division: Division, form: NonNullable<Division['importing']>) {
  const { file, unit } = division.view;
  const use = async (read: () => string | Promise<string | undefined>) => {
    try {
      const text = await read();
      if (text === undefined) return;
      division.replace(await ask('partsFromContents', { file, text }));
      division.importing = undefined;
    } catch (error) {
      form.complaint = messageOf(error);
    }
  };
  return html`<div class="importer">
    ${textField(
      `Paste the contents from ISFDB, or a table with the columns title, ${unit === 'page' ? 'page (as printed), ' : ''}author and year`,
      form.pasted,
      (text) => (form.pasted = text),
      { lines: 6, size: 90, live: true, placeholder: '13 • The Star Pit • (1967) • novella by Samuel R. Delany' },
    )}
    <p class="error" role="alert">${form.complaint}</p>
    ${controlRow(
      button('Use these contents', () => use(() => form.pasted), 'primary'),
      button('Choose a file…', () => use(() => own('chooseContents', undefined))),
    )}
  </div>`;
}
