import type * as vscode from 'vscode';
import type { Result } from '../../engine/protocol';
import type { Span } from '../../language/span';
import type { Range } from '../../store/place';
import { toEditorRange } from '../places';

export interface TrackedPassage extends Span {
  passage: number;
  study: string;
  level: number;
  sentences: Span[];
  /** Its score is that of words which are no longer there. */
  isEdited: boolean;
}

/** A document's heat, whose passages move with the edits that are made to it. */
export class HeatedText {
  readonly passages: TrackedPassage[];

  constructor(
    document: vscode.TextDocument,
    readonly heat: Result<'precocityHeat'>,
  ) {
    const spanOf = (range: Range): Span => {
      const { start, end } = toEditorRange(range);
      return { start: document.offsetAt(start), end: document.offsetAt(end) };
    };
    this.passages = heat.passages.map(({ range, sentences, ...rest }) => ({
      ...rest,
      ...spanOf(range),
      sentences: sentences.map(spanOf),
      isEdited: false,
    }));
  }

  /** The changes of one event, in the order given: each counts in the text that those before it left. */
  follow(changes: readonly vscode.TextDocumentContentChangeEvent[]): void {
    for (const { rangeOffset: from, rangeLength, text } of changes) {
      const [to, growth] = [from + rangeLength, text.length - rangeLength];
      for (const passage of this.passages) {
        if (passage.end <= from) continue;
        if (passage.start >= to) {
          for (const span of [passage, ...passage.sentences])
            [span.start, span.end] = [span.start + growth, span.end + growth];
        } else {
          const moved = { start: Math.min(passage.start, from), end: Math.max(passage.end, to) + growth };
          Object.assign(passage, moved, { sentences: [], isEdited: true });
        }
      }
    }
  }

  passageAt(offset: number): TrackedPassage | undefined {
    return this.passages.find(({ start, end }) => start <= offset && offset <= end);
  }
}
