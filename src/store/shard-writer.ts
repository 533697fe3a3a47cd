import type { Reading } from '../corpus/model';
import { Segmenter } from '../corpus/segment';
import { TokenList } from '../language/tokens';
import type { Vocabulary } from '../language/vocabulary';
import { ContainerWriter } from './container';
import { writeSection, type PreparedDocument, type PreparedSection } from './section-writer';
import type { IndexedFile, ShardHeader } from './shard-format';
import { writeText } from './stored-text';

const MOST_BYTES_KEPT = 128 * 2 ** 20;

/** Turns readings into shards. It keeps its words and its room from one shard to the next. */
export class ShardWriter {
  private segmenter = new Segmenter();
  private lists: TokenList[] = [];

  write(readings: { file: IndexedFile; reading: Reading }[]): Buffer {
    const writer = new ContainerWriter();
    const sections = new Map<Vocabulary, PreparedSection>();
    let previous: PreparedDocument | undefined;
    for (const { file, reading } of readings) {
      for (const source of reading.documents) {
        // The stories of one file share its text.
        const { text, textDigest } = previous?.source.text === source.text ? previous : writeText(writer, source.text);
        const { vocabulary, tokens, passageBounds } = this.segmenter.segment(source);
        const section = sections.get(vocabulary) ?? {
          vocabulary,
          documents: [],
          list: (this.lists[sections.size] ??= new TokenList()).emptied(),
        };
        sections.set(vocabulary, section);
        section.list.append(tokens);
        previous = { file: file.file, source, text, textDigest, words: tokens.forms.length, passageBounds };
        section.documents.push(previous);
      }
    }
    const header: ShardHeader = {
      files: readings.map(({ file }) => file),
      problems: readings.flatMap(({ reading }) => reading.problems),
      sections: Array.from(sections.values(), (section) => writeSection(writer, section)),
    };
    if (this.segmenter.size > MOST_BYTES_KEPT) [this.segmenter, this.lists] = [new Segmenter(), []];
    return writer.finish(header);
  }
}
