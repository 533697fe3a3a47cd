export interface StarterText {
  author: string;
  title: string;
  /** The conventional dates. Perseus's headers give only those of the printed editions. */
  year: string;
  birth?: string;
  death?: string;
  /** The printed edition, as the file's header names it. */
  edition: string;
  /** The CTS name, which gives the file's path. */
  work: string;
  /** A file is fetched as it was at this commit. Some other states of the same files have wrong line numbers. */
  commit: string;
  repository: string;
  language: string;
}

export interface Collection {
  id: string;
  name: string;
  megabytes: number;
  texts: StarterText[];
}

const LATIN = '00e67c3a01c2e69a838e25fbb5ddc134539d7fa3';
const VERGIL = { author: 'Vergil', birth: '70 BCE', death: '19 BCE', edition: 'J. B. Greenough, 1881' };
const STATIUS = { author: 'Statius', birth: 'c. 45', death: 'c. 96', edition: 'J. H. Mozley, 1928' };
const HESIOD = { author: 'Hesiod', year: 'c. 700 BCE', edition: 'H. G. Evelyn-White, 1914' };

const LATIN_EPIC: StarterText[] = [
  {
    author: 'Lucretius',
    title: 'De Rerum Natura',
    year: 'c. 55 BCE',
    birth: 'c. 99 BCE',
    death: 'c. 55 BCE',
    edition: 'not recorded',
    work: 'phi0550.phi001.perseus-lat1',
  },
  { ...VERGIL, title: 'Georgics', year: '29 BCE', work: 'phi0690.phi002.perseus-lat2' },
  { ...VERGIL, title: 'Aeneid', year: '19 BCE', work: 'phi0690.phi003.perseus-lat2' },
  {
    author: 'Ovid',
    title: 'Metamorphoses',
    year: 'c. 8 CE',
    birth: '43 BCE',
    death: '17 CE',
    edition: 'H. Magnus, 1892',
    work: 'phi0959.phi006.perseus-lat2',
  },
  {
    author: 'Lucan',
    title: 'Bellum Civile',
    year: 'c. 65',
    birth: '39',
    death: '65',
    edition: 'C. H. Weise, 1835',
    work: 'phi0917.phi001.perseus-lat2',
  },
  {
    author: 'Valerius Flaccus',
    title: 'Argonautica',
    year: 'c. 90',
    edition: 'O. Kramer, 1913',
    work: 'phi1035.phi001.perseus-lat2',
  },
  { ...STATIUS, title: 'Thebaid', year: 'c. 92', work: 'phi1020.phi001.perseus-lat2' },
  { ...STATIUS, title: 'Achilleid', year: 'c. 96', work: 'phi1020.phi003.perseus-lat2' },
  {
    author: 'Silius Italicus',
    title: 'Punica',
    year: 'c. 100',
    birth: 'c. 26',
    death: 'c. 102',
    edition: 'W. C. Summers, 1905',
    work: 'phi1345.phi001.perseus-lat2',
  },
].map((text) => ({ ...text, commit: LATIN, repository: 'PerseusDL/canonical-latinLit', language: 'Latin' }));

const GREEK_EPIC: StarterText[] = [
  {
    author: 'Homer',
    title: 'Iliad',
    year: 'c. 750 BCE',
    edition: 'D. B. Monro and T. W. Allen, 1920',
    work: 'tlg0012.tlg001.perseus-grc2',
    commit: 'a2a0f4a0157dfc55c5a4532943f8673d2cd7237e',
  },
  {
    author: 'Homer',
    title: 'Odyssey',
    year: 'c. 725 BCE',
    edition: 'A. T. Murray, 1919',
    work: 'tlg0012.tlg002.perseus-grc2',
    commit: '54ab14a49021b9bd7c79233faa6a544a90f50f6e',
  },
  {
    ...HESIOD,
    title: 'Theogony',
    work: 'tlg0020.tlg001.perseus-grc2',
    commit: '0bb4112b41f606e9813cbd590f8799fe318b71ec',
  },
  {
    ...HESIOD,
    title: 'Works and Days',
    work: 'tlg0020.tlg002.perseus-grc2',
    commit: '031b12090cc5d74ef0c0056f824944f6e02fec12',
  },
  {
    author: 'Apollonius Rhodius',
    title: 'Argonautica',
    year: 'c. 250 BCE',
    edition: 'G. W. Mooney, 1912',
    work: 'tlg0001.tlg001.perseus-grc2',
    commit: '055f89b6b0d140e3dd4fbc5b7ef0ebe589b7447e',
  },
].map((text) => ({ ...text, repository: 'PerseusDL/canonical-greekLit', language: 'Ancient Greek' }));

export const COLLECTIONS: Collection[] = [
  { id: 'epic', name: 'Greek and Latin Epic', megabytes: 11, texts: [...GREEK_EPIC, ...LATIN_EPIC] },
  { id: 'latin-epic', name: 'Latin Epic', megabytes: 6, texts: LATIN_EPIC },
  { id: 'greek-epic', name: 'Greek Epic', megabytes: 5, texts: GREEK_EPIC },
];

export const fileNameOf = ({ author, title }: StarterText): string => `${author} - ${title}.xml`;

/** Within the repository. */
export const pathOf = ({ work }: StarterText): string => `data/${work.split('.').slice(0, 2).join('/')}/${work}.xml`;
