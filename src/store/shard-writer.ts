import type { Problem, Reading } from '../corpus/model';
import { segment } from '../corpus/segment';
import { profileOf } from '../language/languages';
import { Vocabulary } from '../language/vocabulary';
import { ContainerWriter } from './container';
import { writeSection, type PreparedDocument } from './section-writer';
import type { IndexedFile, ShardHeader } from './shard-format';
import { writeText } from './stored-text';

const MOST_FORMS_REMEMBERED = 1_000_000;

/** Turns readings into shards. It remembers the words that it has folded and stemmed from one shard to the next. */
export class ShardWriter {
  private readonly vocabularies = new Map<string, Vocabulary>();

  write(readings: { file: IndexedFile; reading: Reading }[]): Buffer {
    const writer = new ContainerWriter();
    const problems: Problem[] = [];
    const prepared: PreparedDocument[] = [];
    for (const {
      file: { file },
      reading,
    } of readings) {
      for (const problem of reading.problems) problems.push(problem);
      for (const source of reading.documents) {
        const previous = prepared.at(-1);
        // The stories of one file share its text.
        const { text, textDigest } = previous?.source.text === source.text ? previous : writeText(writer, source.text);
        prepared.push({
          file,
          source,
          text,
          textDigest,
          ...segment(source, (language) => this.vocabularyOf(language)),
        });
      }
    }
    const sections = [...new Set(prepared.map((document) => document.language))].map((language) =>
      writeSection(
        writer,
        prepared.filter((document) => document.language === language),
        this.vocabularyOf(language),
      ),
    );
    for (const [language, { forms }] of this.vocabularies) {
      if (forms.size > MOST_FORMS_REMEMBERED) this.vocabularies.delete(language);
    }
    const header: ShardHeader = { files: readings.map(({ file }) => file), problems, sections };
    return writer.finish(header);
  }

  private vocabularyOf(language: string): Vocabulary {
    const vocabulary = this.vocabularies.get(language) ?? new Vocabulary(profileOf(language));
    this.vocabularies.set(language, vocabulary);
    return vocabulary;
  }
}
