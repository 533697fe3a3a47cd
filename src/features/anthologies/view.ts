import { UserError } from '../../base/user-error';
import type { Call, Provenance } from '../../context/call';
import { inNaturalOrder, readAuthors } from '../../corpus/authors';
import { wordsOf, type TokenCounts } from '../../corpus/readers/extracted-features';
import { sha1Of } from '../../corpus/stories/instructions';
import { compareText } from '../../language/span';
import { fromSaved, type EditedPart } from './corrections';
import { withCreditsFromTables } from './credits';
import { weightsIn } from './model/weights';
import { nameNow, revisionOf, savedFor, savedVolumes, volumeNamed } from './open';
import { printedNumbers } from './pages/numbering';
import type { Proposal } from './proposal';
import { linesOf } from './text/blocks';
import { propose } from './volume';

export interface AnthologyView {
  file: string;
  sha1: string;
  revision: string;
  title: string;
  /** The volume's own, which no story takes unless the scholar says so. */
  authors: string[];
  year: number | null;
  unit: 'page' | 'line';
  /** The pages or lines at which a part may begin. */
  places: number[];
  proposal: Proposal;
  state: 'proposed' | 'draft' | 'accepted';
  parts: EditedPart[];
  /** For each `sameStory`, the other files that print it. */
  alsoIn: [sameStory: string, file: string][];
  refittedOn: number;
  provenance: Provenance;
}

export type PlaceView =
  | { printed: number | null; header: string[]; footer: string[]; words: TokenCounts }
  | { lines: { number: number; text: string }[] };

export async function printedElsewhere(call: Call, own: string): Promise<AnthologyView['alsoIn']> {
  return [...(await savedVolumes(call)).found]
    .filter(([file, { draft }]) => file !== own && !draft)
    .flatMap(([file, { parts }]) =>
      parts.flatMap(({ sameStory, setAside }) =>
        sameStory && !setAside ? [[sameStory, file] as [string, string]] : [],
      ),
    );
}

export async function viewOf(call: Call, named: string): Promise<AnthologyView> {
  const file = await nameNow(call, named);
  const volume = await volumeNamed(call, file);
  const { weights, volumes: refittedOn } = await weightsIn(call.workspace.roots[0]);
  const proposal = propose(volume, weights);
  if (!proposal.steps.length) throw new UserError(`${file} has no words.`);
  const { saved, isTakenOver } = await savedFor(call, file, volume);
  const parts: EditedPart[] = saved
    ? fromSaved(volume, await withCreditsFromTables(call, file, saved.parts), proposal.parts)
    : proposal.parts.map(({ start, title, setAside }) => ({ start, title, setAside }));
  const awaitsScholar = saved?.draft || isTakenOver || parts.some(({ isLost }) => isLost);
  const { metadata, scan, document } = volume;
  return {
    file,
    sha1: sha1Of(volume.bytes),
    revision: revisionOf(saved),
    title: metadata.title ?? file,
    authors: readAuthors(metadata.authors ?? []).authors.map(inNaturalOrder),
    year: metadata.year ?? null,
    unit: scan ? 'page' : 'line',
    places: scan ? scan.pages.map(({ seq }) => seq) : linesOf(document).map(({ number }) => number),
    proposal,
    state: !saved || (saved.draft && saved.unreviewed) ? 'proposed' : awaitsScholar ? 'draft' : 'accepted',
    parts,
    alsoIn: await printedElsewhere(call, file),
    refittedOn,
    provenance: await call.provenance({ weights: refittedOn ? `refitted on ${refittedOn} volumes` : 'as shipped' }),
  };
}

/** A page's words, or the lines around a line. */
export async function placeOf(call: Call, file: string, at: number): Promise<PlaceView> {
  const { scan, document } = await volumeNamed(call, file);
  if (document) {
    const lines = linesOf(document);
    const index = Math.max(
      0,
      lines.findLastIndex(({ number }) => number <= at),
    );
    return {
      lines: lines
        .slice(Math.max(0, index - 5), index + 10)
        .map(({ number, text }) => ({ number, text: text.slice(0, 400) })),
    };
  }
  const index = scan.pages.findIndex(({ seq }) => seq === at);
  if (index < 0) throw new UserError(`This scan has no page ${at}.`);
  const { header, body, footer } = scan.pages[index];
  const printed = printedNumbers(scan.pages)[index];
  return {
    printed: printed !== null && printed > 0 ? printed : null,
    header: header.map(([token]) => token),
    footer: footer.map(([token]) => token),
    words: wordsOf(body).sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])),
  };
}
