import { html } from 'lit';
import type { MappedComparison, MappedParallel } from '../../src/features/compare/api';
import type { Column } from '../components/table-rows';
import { listEntry } from '../side-by-side/desk';
import type { End } from '../side-by-side/parallel';
import { exported, PARALLEL_COLUMNS } from '../side-by-side/verdicts';

/** The list and the reader's sentence. A citation names its work only where its side has several. */
export function listOptions(comparison: MappedComparison) {
  const cited = (parallel: MappedParallel, end: End) => {
    const { citation, title } = parallel[end];
    return (title === comparison[end].title && citation.replace(title, '').replace(/^[, ]+/, '')) || citation;
  };
  const columns: Column<MappedParallel>[] = [
    { title: 'Rank', value: ({ rank }) => rank, width: '4ch' },
    {
      title: 'Place',
      sortBy: ({ at }) => at.target.word,
      hint: 'Sort in the order of the first work',
      show: (row) =>
        listEntry(row, `${cited(row, 'target')} ~ ${cited(row, 'source')}`, row.evidence.kind, row.evidence.summary),
    },
    ...PARALLEL_COLUMNS,
    exported('Kind', ({ evidence }) => evidence.kind),
    exported('Evidence', ({ evidence }) => evidence.summary),
    exported('Strength', ({ evidence }) => evidence.strength),
    exported('Score', ({ score }) => score),
  ];
  return {
    title: 'Parallels',
    columns,
    empty: 'No parallel meets these conditions.',
    describe: ({ rank, evidence: { kind, summary, rarity } }: MappedParallel) =>
      html`<b>No. ${rank}, ${kind}: </b>${summary}. <span class="muted">${rarity}</span>`,
  };
}
