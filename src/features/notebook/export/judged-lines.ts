import type { Unsaved } from '../../../context/anchor/texts';
import type { Call } from '../../../context/call';
import { overlaps } from '../../../language/span';
import type { Corpus } from '../../../store/corpus';
import type { Passage } from '../../../store/place';
import { relationOf, type ApparatusLine, type Intertext } from '../../intertexts/api';
import { judgements, notebook } from '../notebook';
import type { PlacedEnd, PlacedEntry } from '../placed';
import { NotebookTexts } from '../texts';
import { KINDS, type JudgedLine } from './paragraphs';

export interface Judging {
  lines: ApparatusLine[];
  /** Otherwise the likelier proposals that the notebook has not rejected are printed too. */
  acceptedOnly?: boolean;
  unsaved?: Unsaved;
}

type Printed = JudgedLine['parallels'][number];

const isWorthPrinting = ({ evidence: { kind, strength, links } }: Intertext) =>
  strength !== null || (links.length > 1 && kind !== 'shared theme' && kind !== 'common phrase');

function relationBetween(corpus: Corpus, source: Passage, target: Passage): Intertext['relation'] {
  const [from, to] = [source, target].map(({ id }) => corpus.document(id)?.info);
  return from && to ? relationOf(from, to) : 'unordered';
}

/** Each accepted entry stands under the first line that it touches, whether or not the search proposed it. */
export async function judgedLines(call: Call, { lines, acceptedOnly, unsaved }: Judging): Promise<JudgedLine[]> {
  const corpus = await call.corpus();
  const texts = new NotebookTexts(corpus, unsaved);
  const proposals = lines.flatMap((line, index) =>
    KINDS.flatMap(({ relation }) => line[relation]).map((source) => ({ target: line.target, source, index })),
  );
  const judged = await judgements(call, { pairs: proposals, unsaved });
  const spans = lines.map(({ target }) => {
    const spot = texts.find(target);
    return spot?.document.place(spot.document.spanOfTokens(spot.tokens));
  });
  const printed = lines.map((): Printed[] => []);

  const addAccepted = ({ id, found, note }: PlacedEntry, here: Passage | null, { passage, language }: PlacedEnd) => {
    const index = spans.findIndex(
      (span) => here && span?.digest === here.digest && span.id === here.id && overlaps(span, here),
    );
    if (!here || !passage || index < 0) return;
    const proposed = proposals.find((each, at) => each.index === index && judged[at].entry?.id === id)?.source;
    const evidence = proposed?.evidence ?? { kind: 'linked by hand', summary: '', ...found, strength: null };
    const source = {
      ...passage,
      language,
      relation: relationBetween(corpus, passage, here),
      through: proposed?.through,
      evidence,
    };
    printed[index].push({ source, verdict: 'accepted', note });
  };
  for (const entry of await notebook(call, { unsaved })) {
    if (entry.verdict !== 'accepted') continue;
    addAccepted(entry, entry.target.passage, entry.source);
    addAccepted(entry, entry.source.passage, entry.target);
  }
  proposals.forEach(({ source, index }, at) => {
    if (!acceptedOnly && !judged[at].verdict && isWorthPrinting(source))
      printed[index].push({ source, verdict: null, note: '' });
  });
  return lines
    .map(({ locus, line, target }, index) => ({ label: locus ?? `line ${line}`, target, parallels: printed[index] }))
    .filter(({ parallels }) => parallels.length);
}
