export const LANGUAGES = ['grc', 'la', 'en'] as const;
export const DIMENSIONS = 192;
/** A unit vector is multiplied by this and rounded. So coarse a scale costs under 1% of a cosine, and halves the download. */
export const SCALE = 48;

/** Bits of a row's flags. */
export const NAME = 1;
/** Says nothing of what happens in a scene: a name, a tag such as "replied", or a spelling of dialect. */
export const INCIDENTAL = 2;

/** A row's key is a stem or, after this mark, a form that does not mean what its stem does: leaves, university. */
export const FORM_MARK = '=';

/** One language's part of the meaning table, as scripts/meaning writes it. The commonest words come first. */
export interface TableFile {
  keyUnits: Uint16Array;
  keyOffsets: Uint32Array;
  vectors: Int8Array;
  /** Inverse frequency in the texts that the table was built from, from 0 to 255. */
  weights: Uint8Array;
  flags: Uint8Array;
  /** The same in all three languages for the names of one person or place, such as Hera and Iuno; 0 for other words. */
  identities: Uint16Array;
}

/** What a stored weight is divided by. */
export const WEIGHT_SCALE = 128;

/** The share of all words that a stored weight stands for. */
export const shareOfWeight = (weight: number): number => Math.exp((-8 * weight) / WEIGHT_SCALE);
