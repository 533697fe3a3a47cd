import * as vscode from 'vscode';
import type { Params } from '../../engine/protocol';
import type { Method } from '../../features/intertexts/api';
import type { Passage } from '../../store/place';
import type { CallOptions } from '../engine-client';
import { getEncoder } from '../get-texts/downloading';
import { exportApparatus } from '../notebook/export';
import type { Services } from '../services';
import { pickOtherMethod } from './other-methods';
import type { Row } from './page';
import { pickScope } from './scope-picker';
import type { Search } from './search';

const NOTEBOOK_COMMANDS = {
  accept: 'lectio.acceptParallel',
  reject: 'lectio.rejectParallel',
  note: 'lectio.noteParallel',
  copy: 'lectio.copyWithCitation',
};

export type NotebookAction = keyof typeof NOTEBOOK_COMMANDS;

/** The editor returns the focus from a quick input to the text, where the next key would be typed in. */
async function thenRefocus<Answer>(asking: Thenable<Answer>): Promise<Answer> {
  const answer = await asking;
  await vscode.commands.executeCommand('lectio.intertexts.focus');
  return answer;
}

/** What the Intertexts view may ask of the editor. */
export const actionsFor = (services: Services, search: Search) => ({
  searchAgain: () => search.run(),
  stop: () => search.cancel(),
  showMore: (group: number) => search.showMore(group),
  showByLine: (isByLine: boolean) => search.run({ isByLine }),
  rankBy: (method: Method) => search.choose({ method, dimensions: undefined }),

  async pickScope() {
    const picked = await thenRefocus(pickScope(services.call, search.state.choices.scope));
    if (picked) search.choose({ scope: picked.scope, scopeName: picked.name });
  },

  async pickOtherMethod() {
    const picked = await thenRefocus(pickOtherMethod(search.state.choices));
    if (picked) search.choose(picked);
  },

  async downloadEncoder() {
    await getEncoder('Find Intertexts');
    search.run();
  },
  declineEncoder: () => search.update({ encoder: null }),

  openTarget: (target: Passage) => search.selected.open(target),
  openSource: ({ row, focus }: { row: Row; focus: boolean }, options: CallOptions) =>
    search.openSource(row, focus, options),

  /** The verdict that holds for each parallel. A damaged notebook is reported by its own view, and spoils no search. */
  async verdicts(pairs: Params<'judgements'>['pairs']) {
    const judged = await services.call('judgements', { pairs, unsaved: services.texts.unsaved() }).catch(() => []);
    return judged.map(({ verdict }) => verdict);
  },

  async useInNotebook({ row, action }: { row: Row; action: NotebookAction }) {
    const done = vscode.commands.executeCommand(NOTEBOOK_COMMANDS[action], { ...row, evidence: row.source.evidence });
    await (action === 'note' ? thenRefocus(done) : done);
  },

  async exportApparatus() {
    const { target, lines, choices } = search.state;
    if (target) await thenRefocus(exportApparatus(services, { target, lines }, { scope: choices.scopeName }));
  },
});

export type ResultsActions = ReturnType<typeof actionsFor>;
