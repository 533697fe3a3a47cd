import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { isHubName, USUAL_ENCODER } from '../../features/get-texts/api';
import type { RepresentationName } from '../../features/precocity/api';
import { withProgress } from '../commands';
import { fileOf, roots } from '../folders';
import { getEncoder } from '../get-texts/downloading';
import type { Services } from '../services';
import { counted } from '../wording';

interface Method extends vscode.QuickPickItem {
  representation: RepresentationName;
  /** Each asks for the setting of that name; undefined where the scholar cancels. */
  encoder?: () => Thenable<string | undefined>;
  perplexities?: () => Thenable<string | undefined>;
}

const askName = () =>
  vscode.window.showInputBox({
    title: 'Download a Sentence Encoder',
    value: USUAL_ENCODER,
    prompt: 'Its name on Hugging Face. It is downloaded once; your texts stay on this computer.',
  });

async function askPath(options: vscode.OpenDialogOptions): Promise<string | undefined> {
  const [uri] = (await vscode.window.showOpenDialog(options)) ?? [];
  return uri && ((roots().length === 1 && fileOf(uri)) || uri.fsPath);
}

const askLines = () => askPath({ filters: { 'JSON lines': ['jsonl'] } });

const METHODS: Method[] = [
  {
    label: 'Wording',
    description: 'perplexity',
    detail: 'Whether its words and phrases were rising or falling. The usual way, and the surest.',
    representation: 'perplexity',
    perplexities: () => Promise.resolve(''),
  },
  {
    label: 'Themes',
    description: 'topic model',
    detail: 'By the themes that Trends shows.',
    representation: 'topics',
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
    encoder: askLines,
  },
  {
    label: 'Wording, by perplexities computed elsewhere…',
    detail: 'A .jsonl file with a past and a future perplexity for each exported passage.',
    representation: 'perplexity',
    perplexities: askLines,
  },
];

const EXPORT = { label: 'Export passages to work on elsewhere…' };

/** True if a method was chosen. */
export async function chooseMethod({ call }: Services): Promise<boolean> {
  const separator = { label: '', kind: vscode.QuickPickItemKind.Separator };
  const chosen = await vscode.window.showQuickPick([...METHODS, separator, EXPORT], { title: 'Compare Passages By' });
  if (chosen === EXPORT) await exportPassages(call);
  const method = METHODS.find((each) => each === chosen);
  if (!method) return false;
  const settings = vscode.workspace.getConfiguration('lectio.precocity');
  const ask = method.encoder ?? method.perplexities;
  if (ask) {
    const name = (await ask())?.trim();
    if (name === undefined) return false;
    if (name && !vscode.workspace.isTrusted)
      throw new UserError('Trust this folder first: until then Lectio uses no models but its own.');
    // Here and not in the engine, so that the editor's proxy is used.
    if (ask === askName && isHubName(name)) await getEncoder('Precocity', name);
    if (method.encoder) await withProgress('Precocity', (options) => call('fetchEncoder', { name }, options));
    await settings.update(method.encoder ? 'encoder' : 'perplexities', name);
  }
  await settings.update('representation', method.representation);
  return true;
}

async function exportPassages(call: Services['call']): Promise<void> {
  const uri = await vscode.window.showSaveDialog({
    title: 'Export Passages',
    defaultUri: vscode.Uri.joinPath(vscode.Uri.file(homedir()), 'passages.jsonl'),
    filters: { 'JSON lines': ['jsonl'] },
  });
  if (!uri) return;
  const count = await withProgress('Exporting passages', (options) =>
    call('exportPassages', { path: uri.fsPath }, options),
  );
  void vscode.window.showInformationMessage(
    `Wrote ${counted(count, 'passage')}. Add a "vector" to each line, or "past" and "future" perplexities, then choose the file here as computed elsewhere.`,
  );
}
