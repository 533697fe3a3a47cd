import { setTimeout } from 'node:timers/promises';
import type * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import type { Gloss, Lemmas } from '../../features/words/api';
import { joinMarkdown, Markdown, md } from '../markdown';
import type { Services } from '../services';
import { lexiconFolder } from './lexicon';

const WORD = /\p{L}[\p{L}\p{M}]*/u;
const MOST_ENTRIES = 4;
const MOST_SYNONYMS = 4;
const LONGEST_GLOSS = 140;
const PATIENCE_MS = 300;
const FIRST_IN_HOVER = 0;

export function registerGlosses({ call, hovers, texts }: Services): void {
  async function entries(word: string): Promise<Markdown[]> {
    try {
      // The first look-up reads the lexicon. That goes on uncancelled, and the rest of the hover does not wait for it.
      const glosses = await Promise.race([call('glosses', { word, language: 'la' }), setTimeout(PATIENCE_MS, [])]);
      const others = glosses.slice(MOST_ENTRIES).map(({ headword }) => headword);
      return [
        ...glosses.slice(0, MOST_ENTRIES).map(entry),
        ...(others.length ? [md`Or from ${others.join(', ')}`] : []),
      ];
    } catch (error) {
      if (error instanceof UserError) return [md`${error.message}`];
      throw error;
    }
  }

  hovers.add(FIRST_IN_HOVER, async ({ document, position, token }) => {
    const range = document.getWordRangeAtPosition(position, WORD);
    if (!range || isInCitation(document, position)) return undefined;
    const languages = (await texts.documentsAt(document.uri, { token })).map(({ language }) => language);
    if (!languages.includes('la') && !languages.includes('grc')) return undefined;
    // Latin authors quote Greek, and the notes to a Greek text are in Latin letters.
    const word = document.getText(range);
    const language = /\p{Script=Greek}/u.test(word) ? 'grc' : 'la';
    if (language === 'la' && !languages.includes('la')) return undefined;
    const lemmas = await call('lemmas', { word, language }, { token });
    const lines = language === 'la' && lexiconFolder() ? await entries(word) : [];
    return joinMarkdown([lemmaLine(word, lemmas), ...lines], '  \n');
  });
}

function logeionLink(word: string): Markdown {
  const address = new Markdown(`https://logeion.uchicago.edu/${encodeURIComponent(word.normalize())}`);
  return md`[${word}](${address} "Look up in Logeion")`;
}

function lemmaLine(word: string, { headwords, isGuess }: Lemmas): Markdown {
  if (!headwords.length) return md`Lectio has no lemma for this word. Try ${logeionLink(word)} in Logeion.`;
  const links = joinMarkdown(
    headwords.map((headword) => md`**${logeionLink(headword)}**`),
    ' or ',
  );
  return md`${isGuess ? 'Perhaps from' : 'From'} ${links} (Logeion)`;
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
