import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { registerCommand } from '../commands';
import { uriOfFile } from '../folders';
import type { Services } from '../services';
import { counted } from '../wording';

export function registerStopWords(services: Services): void {
  registerCommand(services, 'lectio.editStopWords', async () => {
    const languages = await services.call('languages', {});
    if (!languages.length)
      throw new UserError('Lectio found no texts in this folder. Add some, or open another folder.');
    const choices = languages.map(({ language, name, works }) => ({
      language,
      label: name,
      description: counted(works, 'work'),
    }));
    const choice =
      choices.length === 1
        ? choices[0]
        : await vscode.window.showQuickPick(choices, { title: 'Edit Stop Words', placeHolder: 'For which language?' });
    if (!choice) return;
    const file = await services.call('stopListFile', { language: choice.language });
    await vscode.window.showTextDocument(uriOfFile(file), { preview: false });
  });
}
