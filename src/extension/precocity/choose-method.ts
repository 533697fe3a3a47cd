import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import type { RepresentationName } from '../../features/precocity/api';
import { withProgress } from '../commands';
import { fileOf, roots } from '../folders';
import type { Services } from '../services';
import { counted } from '../wording';

interface Method extends vscode.QuickPickItem {
  representation: RepresentationName;
  /** Asks for the encoder; undefined where the scholar thinks better of it. */
  encoder?: () => Thenable<string | undefined>;
}

const SUGGESTED = 'Xenova/all-MiniLM-L6-v2';

const askName = () =>
  vscode.window.showInputBox({
    title: 'Download a Sentence Encoder',
    value: SUGGESTED,
    prompt: 'Its name on Hugging Face. It is downloaded once; your texts stay on this computer.',
  });

async function askPath(options: vscode.OpenDialogOptions): Promise<string | undefined> {
  const [uri] = (await vscode.window.showOpenDialog(options)) ?? [];
  return uri && ((roots().length === 1 && fileOf(uri)) || uri.fsPath);
}

const METHODS: Method[] = [
  {
    label: 'Themes',
    description: 'topic model',
    detail: 'The usual way, and the steadiest in the published study.',
    representation: 'topics',
  },
  {
    label: 'Wording',
    description: 'perplexity',
    detail: 'Whether earlier or later texts predict its words better. The quickest.',
    representation: 'perplexity',
  },
  {
    label: 'Meaning',
    description: 'embeddings',
    detail: 'By word vectors learned from this corpus.',
    representation: 'embeddings',
    encoder: () => Promise.resolve(''),
  },
  {
    label: 'Meaning, by a downloaded encoder…',
    detail: 'A pretrained ONNX model from Hugging Face. Slow: it reads a few hundred words a second.',
    representation: 'embeddings',
    encoder: askName,
  },
  {
    label: 'Meaning, by an encoder in a folder…',
    detail: 'An ONNX model that you already have.',
    representation: 'embeddings',
    encoder: () => askPath({ canSelectFolders: true, canSelectFiles: false }),
  },
  {
    label: 'Meaning, by vectors computed elsewhere…',
    detail: 'A .jsonl file with a vector for each exported passage.',
    representation: 'embeddings',
    encoder: () => askPath({ filters: { 'JSON lines': ['jsonl'] } }),
  },
];

const EXPORT = { label: 'Export passages to encode elsewhere…' };

export async function chooseMethod({ call }: Services): Promise<void> {
  const separator = { label: '', kind: vscode.QuickPickItemKind.Separator };
  const chosen = await vscode.window.showQuickPick([...METHODS, separator, EXPORT], { title: 'Compare Passages By' });
  if (chosen === EXPORT) return exportPassages(call);
  const method = METHODS.find((each) => each === chosen);
  if (!method) return;
  const settings = vscode.workspace.getConfiguration('lectio.precocity');
  if (method.encoder) {
    const name = (await method.encoder())?.trim();
    if (name === undefined) return;
    if (name && !vscode.workspace.isTrusted)
      throw new UserError('Trust this folder first: until then Lectio uses no encoder but its own.');
    await withProgress('Precocity', (options) => call('fetchEncoder', { name }, options));
    await settings.update('encoder', name);
  }
  await settings.update('representation', method.representation);
}

async function exportPassages(call: Services['call']): Promise<void> {
  const uri = await vscode.window.showSaveDialog({ title: 'Export Passages', filters: { 'JSON lines': ['jsonl'] } });
  if (!uri) return;
  const count = await withProgress('Exporting passages', (options) =>
    call('exportPassages', { path: uri.fsPath }, options),
  );
  void vscode.window.showInformationMessage(
    `Wrote ${counted(count, 'passage')}. Add a "vector" to each line, then choose the file as vectors computed elsewhere.`,
  );
}
