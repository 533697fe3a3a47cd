import type { Call } from '../../context/call';
import { resolveSelection, type Selection } from '../../context/selection';
import { profileOf } from '../../language/languages';
import { compareText } from '../../language/span';
import { Excerpt } from '../../store/excerpt';
import { canSearchAcross } from './across/languages';
import { searchAcross } from './across/search';
import { byRelation, relationOf } from './chronology';
import { intertextsOf } from './explain/intertexts';
import { searchOneLanguage } from './one-language';
import { searchAsPublished } from './published/hits';
import type { Source } from './retrieve/retriever';
import { isSceneQuery } from './scenes/query';
import { searchScenes } from './scenes/search';
import { sourcesIn } from './scope';
import type { Searcher, SearchRequest, Target } from './searcher';
import type { Method, Scope, SearchOptions, SearchResult } from './types';

export interface Search extends SearchOptions, Pick<SearchRequest, 'wait' | 'candidates'> {
  selection: Selection;
}

const DEFAULT_TOP = 50;

const isPublished = (method: Method) => method === 'lsi' || method === 'bow';

/** The selection, and the sources that the scope covers in all languages. */
export async function resolveSearch(call: Call, selection: Selection, scope: Scope) {
  const { document, saved, tokens } = resolveSelection(await call.corpus(), selection);
  // Unsaved edits stand in for the saved text, so that the selection cannot find its former self.
  const documents = (await call.subcorpus())
    .flatMap((work) => work.documents)
    .map((each) => (each === saved ? document : each));
  if (scope.kind === 'same' && !documents.includes(document)) documents.push(document);
  return { target: { document, tokens }, ...sourcesIn(scope, documents, document) };
}

/** How sources in a language are searched, if they can be. */
function searcherFor(language: string, target: Target, method: Method): Searcher | undefined {
  const own = target.document.info.language;
  if (isPublished(method)) return language === own ? searchAsPublished : undefined;
  if (language !== own && !canSearchAcross(own, language)) return undefined;
  if (method === 'meaning' && isSceneQuery(target)) return searchScenes;
  return language === own ? searchOneLanguage : searchAcross;
}

export async function findIntertexts(call: Call, search: Search): Promise<SearchResult> {
  const { selection, method = 'fused', top = DEFAULT_TOP, languages, ...options } = search;
  const { scope = { kind: isPublished(method) ? 'others' : 'all' } } = search;
  const { target, sources, notes } = await resolveSearch(call, selection, scope);
  const { info } = target.document;
  const excerpt = new Excerpt(target.document, target.tokens);
  const result: SearchResult = {
    target: excerpt.passage,
    results: [],
    groups: [],
    notes,
    complete: true,
    hasOtherLanguages: false,
  };

  const unsearched: string[] = [];
  for (const language of languagesOf(sources, info.language)) {
    const searcher = searcherFor(language, target, method);
    const isOwn = language === info.language;
    if (!searcher) unsearched.push(profileOf(language).name);
    else if (!isOwn) result.hasOtherLanguages = true;
    if (!searcher || languages === (isOwn ? 'others' : 'own')) continue;

    const groups = byRelation(
      sources.filter(({ document }) => document.info.language === language),
      info,
    );
    const found = await searcher(call, { ...options, target, groups, count: top + 1, method });
    notes.push(...(found.notes ?? []));
    result.complete &&= found.complete ?? true;
    result.deeper ??= found.deeper;
    const translations = found.translations ?? [];
    [...groups, translations].forEach((searched, index) => {
      if (!searched.length) return;
      const findings = found.groups[index] ?? translations;
      const relation = searched === translations ? 'translations' : relationOf(searched[0].document.info, info);
      const intertexts = intertextsOf(findings.slice(0, top), excerpt, info).filter(
        ({ evidence }) => method !== 'words' || evidence.links.length,
      );
      result.groups.push({
        language,
        languageName: profileOf(language).name,
        relation,
        start: result.results.length,
        count: intertexts.length,
        standingOut: intertexts.filter(({ evidence }) => evidence.strength).length,
        hasMore: findings.length > top,
        works: new Set(searched.map(({ document }) => document.info.work)).size,
      });
      result.results = result.results.concat(intertexts.map((intertext) => ({ ...intertext, relation })));
    });
  }
  if (unsearched.length) {
    const names = new Intl.ListFormat('en-GB').format(unsearched);
    const reason = isPublished(method)
      ? 'This method keeps to one language.'
      : 'Lectio searches across languages only among Ancient Greek, Latin and English.';
    notes.push(
      `The selection is in ${profileOf(info.language).name}, so texts in ${names} were not searched. ${reason}`,
    );
  }
  if (result.groups.length && !result.results.length)
    notes.unshift('No passage shares a word or a theme with the selection. Select more, or look in other works.');
  return result;
}

/** The selection's own first, then by name. */
function languagesOf(sources: Source[], own: string): string[] {
  return [...new Set(sources.map(({ document }) => document.info.language))].sort(
    (a, b) => Number(b === own) - Number(a === own) || compareText(profileOf(a).name, profileOf(b).name),
  );
}
