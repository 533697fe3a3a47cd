import * as vscode from 'vscode';
import { setContext } from './commands';
import { fileOf } from './folders';
import { logFailure } from './log';
import type { Services } from './services';

/** Plain text that wraps and has no minimap. Only a language can have such defaults, so it is one of its own. */
const TEXT_LANGUAGE = 'lectio-text';

/** Shows Lectio's commands, and lays plain text out for reading, only in a folder that it has taken for a corpus. */
export function registerCorpusMode({ context, corpus, call }: Services): void {
  let isCorpus = false;
  // A change of language fires onDidOpenTextDocument again, and must not be undone.
  const seen = new WeakSet<vscode.TextDocument>();
  const adopt = (document: vscode.TextDocument) => {
    if (!isCorpus || document.languageId !== 'plaintext' || !fileOf(document.uri) || seen.has(document)) return;
    seen.add(document);
    vscode.languages.setTextDocumentLanguage(document, TEXT_LANGUAGE).then(undefined, logFailure);
  };
  const showTexts = () => {
    const isEmpty = corpus.summary?.words === 0;
    setContext('hasTexts', isCorpus && !isEmpty);
    setContext('hasNoTexts', isEmpty);
    setContext('hasProblems', Boolean(corpus.summary?.problems.length));
  };
  const describe = async () => {
    const { languages, works, undated } = await call('overview', {});
    setContext('hasLatin', languages.includes('Latin'));
    setContext('hasDates', undated < works);
  };
  context.subscriptions.push(
    corpus.onDidIndex(showTexts),
    corpus.onDidChange(() => describe().catch(logFailure)),
    vscode.workspace.onDidOpenTextDocument(adopt),
    corpus.onDidChangeState(({ kind }) => {
      if (isCorpus === (kind !== 'idle')) return;
      isCorpus = !isCorpus;
      showTexts();
      vscode.workspace.textDocuments.forEach(adopt);
    }),
  );
}
