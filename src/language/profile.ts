/** What Lectio knows of one language. */
export interface LanguageProfile {
  /** BCP 47. */
  tag: string;
  /** In English, as the interface shows it. */
  name: string;
  /**
   * The form under which a spelling is counted: lower case, one apostrophe, and the language's own variants merged.
   * The spelling arrives in NFKC without markup. An empty form is no word.
   */
  fold(spelling: string): string;
  /** What the inflections of a form have in common. */
  stem(form: string): string;
  /** Forms that carry no subject matter. */
  stopWords: ReadonlySet<string>;
  /** An ending that leaves a stop word a stop word, as -que does in Latin. */
  enclitic?: string;
  /** Forms after which a full stop ends no sentence. */
  abbreviations: ReadonlySet<string>;
  /** Abbreviations only when they have a capital, since in lower case they are words. */
  capitalAbbreviations?: ReadonlySet<string>;
  /** Whether an apostrophe inside a word keeps it whole (don't) or parts two words (l'homme). */
  apostropheJoins: boolean;
}
