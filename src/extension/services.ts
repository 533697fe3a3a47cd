import type * as vscode from 'vscode';
import type { Ask } from './engine-client';
import type { Hovers } from './hover';
import type { LiveCorpus } from './live-corpus';
import type { Texts } from './texts';

/** What every feature is given. */
export interface Services {
  context: vscode.ExtensionContext;
  /**
   * Calls the engine, once the index has caught up with the folder. It wakes an idle Lectio, so whatever the scholar
   * did not ask for, such as a decoration, checks `corpus.isReady` first.
   */
  call: Ask;
  corpus: LiveCorpus;
  texts: Texts;
  hovers: Hovers;
}
