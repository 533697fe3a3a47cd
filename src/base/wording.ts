/** `1 work`, `1,200 works`. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Follows a sentence that says that dates are missing. */
export const HOW_TO_DATE =
  'Give each work a year with the pencil beside it in the Corpus view (Lectio: Edit Metadata…). For many works, put the year in each file’s name, as in Austen_Emma_1815.txt, or add a metadata.csv with the columns “file” and “year”.';
