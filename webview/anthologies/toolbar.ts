import type { Part } from '../../src/features/anthologies/api';
import { button, controlRow, link, textField } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { counted } from '../shared/format';
import { ask, messageOf } from '../shared/host';
import { screenOnly } from '../shared/printed';
import { notice } from '../shared/region';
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

export function toolbar(division: Division, reload: () => void): HTMLElement {
  const { proposal, unit, refittedOn } = division.view;
  const status = h('p', { role: 'status' });
  const buttons = controlRow();
  const importer = contentsImporter(division);
  const thenReload = (method: 'refitStories' | 'forgetStoryRefit') => async () => {
    await division.saved();
    await ask(method, {});
    reload();
  };
  const undo = button('Undo', () => division.undo());
  const remedies = h(
    'div',
    {},
    controlRow(
      button('Try again', () => division.save('status')),
      button('Show what is saved', reload),
    ),
  );
  let shown: string | undefined;
  division.follow(['layout', 'status'], () => {
    const { state, canUndo, stories, failure, isAccepting } = division;
    status.textContent = statusOf(division);
    status.classList.toggle('error', Boolean(failure));
    remedies.hidden = !failure;
    // Leaving a field saves it, and a button that was replaced meanwhile would lose the click.
    const facts = JSON.stringify([state === 'accepted', stories.length > 0, isAccepting]);
    undo.toggleAttribute('disabled', !canUndo);
    if (shown === facts) return;
    shown = facts;
    fill(
      buttons,
      state === 'accepted'
        ? button(isAccepting ? 'Cancel' : 'Count as one work again', () => division.setAccepted(false))
        : stories.length > 0 && button('Accept these stories', () => division.setAccepted(true), 'primary'),
      button('Import contents…', () => (importer.hidden = !importer.hidden)),
      undo,
      link('Back to Lectio’s proposal', () => division.replace(plainly(proposal.parts))),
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
  });
  const chapters =
    proposal.chapters.length > 0 &&
    division.state === 'proposed' &&
    notice(
      'This seems to be one work in chapters: the same people are met with all through it. ',
      link('Split it all the same', () => division.replace(plainly(proposal.chapters))),
    );
  return screenOnly(h('div', { class: 'toolbar' }, buttons, status, remedies, importer, chapters));
}

function contentsImporter(division: Division): HTMLElement {
  const { file, unit } = division.view;
  let pasted = '';
  const complaint = h('p', { class: 'error', role: 'alert' });
  const use = async (read: () => string | Promise<string | undefined>) => {
    try {
      const text = await read();
      if (text === undefined) return;
      division.replace(await ask('partsFromContents', { file, text }));
      complaint.textContent = '';
      importer.hidden = true;
    } catch (error) {
      complaint.textContent = messageOf(error);
    }
  };
  const importer = h(
    'div',
    { class: 'importer', hidden: true },
    textField(
      `Paste the contents from ISFDB, or a table with the columns title, ${unit === 'page' ? 'page (as printed), ' : ''}author and year`,
      '',
      (text) => (pasted = text),
      { lines: 6, size: 90, live: true, placeholder: '13 • The Star Pit • (1967) • novella by Samuel R. Delany' },
    ),
    complaint,
    controlRow(
      button('Use these contents', () => use(() => pasted), 'primary'),
      button('Choose a file…', () => use(() => own('chooseContents', undefined))),
    ),
  );
  return importer;
}
