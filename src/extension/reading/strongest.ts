import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import type { DocumentQuery } from '../../context/selection';
import type { Intertext } from '../../features/intertexts/api';
import type { Passage } from '../../store/place';
import { fromEditorRange, toEditorRange } from '../places';
import type { Services } from '../services';

/** What stands out among one passage's parallels; often nothing. */
export interface Standouts {
  range: vscode.Range;
  target?: Passage;
  parallels: Intertext[];
  /** When to ask again, for a ranking that still lacked a channel. */
  expires: number;
}

/** In each group of results. */
const CANDIDATES = 3;
const PROVISIONAL_MS = 20_000;
const MOST_PASSAGES = 5000;

const ofStrength = (results: Intertext[], strength: 'strong' | 'notable') =>
  results.filter(({ evidence, relation }) => evidence.strength === strength && relation !== 'translations');

/** Remembers the strongest parallels of the passages that have been in view. */
export class StrongestParallels {
  private documents = new WeakMap<vscode.TextDocument, { version: number; known: Standouts[] }>();

  constructor(private readonly services: Services) {}

  forget(): void {
    this.documents = new WeakMap();
  }

  /** For the document as it now is. */
  knownIn(document: vscode.TextDocument): Standouts[] {
    const { version } = document;
    if (this.documents.get(document)?.version !== version) this.documents.set(document, { version, known: [] });
    return this.documents.get(document)!.known;
  }

  knownAt(document: vscode.TextDocument, position: vscode.Position): Standouts | undefined {
    return this.knownIn(document).find(({ range, expires }) => range.contains(position) && Date.now() < expires);
  }

  async find(
    document: vscode.TextDocument,
    query: DocumentQuery,
    range: vscode.Range,
    token?: vscode.CancellationToken,
  ): Promise<Standouts> {
    const known = this.knownIn(document);
    const selection = { ...query, range: fromEditorRange(range) };
    let found: Standouts = { range, parallels: [], expires: Infinity };
    try {
      const { target, results, complete } = await this.services.call(
        'findIntertexts',
        { selection, top: CANDIDATES, deeper: false },
        { token },
      );
      found = {
        range: toEditorRange(target.range),
        target,
        parallels: [...ofStrength(results, 'strong'), ...ofStrength(results, 'notable')],
        expires: complete ? Infinity : Date.now() + PROVISIONAL_MS,
      };
    } catch (error) {
      // Nobody asked, so nobody is told that there is nothing here to search for, or nothing to search in.
      if (!(error instanceof UserError)) throw error;
    }
    const earlier = known.findIndex((each) => each.range.isEqual(found.range));
    if (earlier >= 0 || known.length >= MOST_PASSAGES) known.splice(Math.max(0, earlier), 1);
    known.push(found);
    return found;
  }
}
