import * as vscode from 'vscode';
import type { Query } from '../../features/concordance/api';
import { registerCommand } from '../commands';
import { Panel } from '../panel/panel';
import { fromEditorRange } from '../places';
import type { Services } from '../services';

export type ConcordanceInput = Query;
export type PanelInput = ConcordanceInput | 'groups';

export function registerConcordance(services: Services): void {
  const panel = new Panel<PanelInput>(services, {
    name: 'concordance',
    title: 'Concordance',
    methods: [
      'concordance',
      'concordanceLines',
      'concordanceTable',
      'collocates',
      'clusters',
      'keywords',
      'groupChoices',
    ],
    usesStopWords: true,
    beside: true,
  });
  // The editor's context menu passes the document's address.
  registerCommand(services, 'lectio.concordance', async (given?: ConcordanceInput | vscode.Uri) => {
    const input = given && 'words' in given ? given : ((await selectedWords(services)) ?? (await typedWords()));
    if (input) panel.show(input);
  });
  registerCommand(services, 'lectio.compareGroups', () => panel.show('groups', 'Compare Groups'));
}

async function selectedWords({ call, texts }: Services): Promise<ConcordanceInput | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return undefined;
  const { document, selection } = editor;
  const range = selection.isEmpty ? document.getWordRangeAtPosition(selection.active, /[\p{L}\p{M}]+/u) : selection;
  if (!range) return undefined;
  const query = await texts.queryIfInCorpus(document);
  if (!query)
    return {
      words: document
        .getText(range)
        .replace(/[^\p{L}\p{M}\p{N}'’.,;-]+/gu, ' ')
        .toLowerCase(),
    };
  return call('selectedWords', { selection: { ...query, range: fromEditorRange(range) } }).catch((error: unknown) => {
    // The cursor may rest in a citation tag.
    if (selection.isEmpty) return undefined;
    throw error;
  });
}

async function typedWords(): Promise<ConcordanceInput | undefined> {
  const words = await vscode.window.showInputBox({
    title: 'Concordance',
    prompt: 'A word or a phrase, or a pattern such as death|dying, lov*, the * of, love NEAR death',
  });
  return words?.trim() ? { words } : undefined;
}
