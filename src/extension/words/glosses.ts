import { setTimeout } from 'node:timers/promises';
import type * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import type { Gloss } from '../../features/words/api';
import { joinMarkdown, md, type Markdown } from '../markdown';
import type { Services } from '../services';
import { lexiconFolder } from './lexicon';

const WORD = /\p{L}[\p{L}\p{M}]*/u;
const MOST_ENTRIES = 4;
const MOST_SYNONYMS = 4;
const LONGEST_GLOSS = 140;
const PATIENCE_MS = 300;
const FIRST_IN_HOVER = 0;

export function registerGlosses({ call, hovers, texts }: Services): void {
  hovers.add(FIRST_IN_HOVER, async ({ document, position, token }) => {
    const range = lexiconFolder() && document.getWordRangeAtPosition(position, WORD);
    if (!range || isInCitation(document, position)) return undefined;
    const documents = await texts.documentsAt(document.uri, { token });
    if (!documents.some(({ language }) => language === 'la')) return undefined;
    try {
      // The first look-up reads the lexicon. That goes on uncancelled, and the rest of the hover does not wait for it.
      const lookUp = call('glosses', { word: document.getText(range), language: 'la' });
      const glosses = await Promise.race([lookUp, setTimeout(PATIENCE_MS, [])]);
      if (!glosses.length) return undefined;
      const others = glosses.slice(MOST_ENTRIES).map(({ headword }) => headword);
      const lines = glosses.slice(0, MOST_ENTRIES).map(entry);
      return joinMarkdown(others.length ? [...lines, md`Or from ${others.join(', ')}`] : lines, '  \n');
    } catch (error) {
      if (error instanceof UserError) return md`${error.message}`;
      throw error;
    }
  });
}

/** As in `<verg. aen. 1.1>`. */
const isInCitation = (document: vscode.TextDocument, { line, character }: vscode.Position) =>
  document.languageId === 'tess' && /^\s*<[^>]*$/.test(document.lineAt(line).text.slice(0, character));

function entry({ headword, parts, gloss, synonyms }: Gloss): Markdown {
  const short = gloss.length > LONGEST_GLOSS ? `${gloss.slice(0, LONGEST_GLOSS).replace(/[\s;,]+\S*$/, '')} …` : gloss;
  return joinMarkdown(
    [
      md`**${headword}**`,
      ...(parts.trim() ? [md`*${parts.trim()}*`] : []),
      ...(short ? [md`— ${short.replace(/[\s;]+$/, '')}`] : []),
      ...(synonyms.length ? [md`(cf. ${synonyms.slice(0, MOST_SYNONYMS).join(', ')})`] : []),
    ],
    ' ',
  );
}
