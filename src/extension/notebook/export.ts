import * as vscode from 'vscode';
import type { Apparatus } from '../../features/intertexts/api';
import type { EntryFilter } from '../../features/notebook/api';
import { saveFile } from '../panel/save';
import { pick } from '../plain';
import type { Services } from '../services';
import type { Notebook } from './notebook';

const FORMATS = [
  { label: 'Markdown', description: 'to write from', format: 'markdown', ending: 'md' },
  { label: 'CSV', description: 'for a spreadsheet', format: 'csv', ending: 'csv' },
  { label: 'TEI', description: 'for a digital edition', format: 'tei', ending: 'xml' },
] as const;

export async function exportNotebook({ call }: Services, notebook: Notebook): Promise<void> {
  const chosen = await vscode.window.showQuickPick(FORMATS, { title: 'Export the notebook as' });
  if (!chosen) return;
  const { entries } = await notebook.contents();
  const accepted = entries.filter(({ verdict }) => verdict === 'accepted');
  const tags = [...new Set(accepted.flatMap((entry) => entry.tags))].sort();
  const choices: (vscode.QuickPickItem & EntryFilter)[] = [
    { label: 'The accepted parallels' },
    ...(accepted.length < entries.length ? [{ label: 'The accepted and the rejected', rejected: true }] : []),
    ...tags.map((tag) => ({ label: `Those tagged “${tag}”`, tag })),
  ];
  const filter = choices.length > 1 ? await pick(choices, { title: 'Export' }) : choices[0];
  if (!filter) return;
  const content = await call('exportNotebook', { format: chosen.format, rejected: filter.rejected, tag: filter.tag });
  await saveFile({ name: 'Parallels', format: chosen.ending, content });
}

const WORD = { label: 'Word', description: 'to print or send', format: 'docx', ending: 'docx' } as const;

export async function exportApparatus(
  { call, texts }: Services,
  apparatus: Pick<Apparatus, 'target' | 'lines'>,
  settings: Record<string, string>,
): Promise<void> {
  const chosen = await vscode.window.showQuickPick([WORD, ...FORMATS], { title: 'Export the apparatus as' });
  if (!chosen) return;
  const choices = [
    { label: 'The accepted parallels', acceptedOnly: true },
    {
      label: 'The accepted and the proposed',
      description: 'those that you have not checked get a question mark',
      acceptedOnly: false,
    },
  ];
  const filter = await vscode.window.showQuickPick(choices, { title: 'Export' });
  if (!filter) return;
  const { format, ending } = chosen;
  const { acceptedOnly } = filter;
  const text = await call('exportApparatus', {
    ...apparatus,
    format,
    acceptedOnly,
    settings,
    unsaved: texts.unsaved(),
  });
  const content = format === 'docx' ? [Buffer.from(text, 'base64')] : text;
  await saveFile({ name: `Apparatus to ${apparatus.target.citation}`, format: ending, content });
}
