import { withoutAccents, wordsOf } from '../../language/profiles/word-lists';

const setOf = (words: string) => new Set(wordsOf(words));

/** Much-read authors and very common surnames, except those that also begin well-known titles. */
const SURNAMES = setOf(
  `anon anonymous anonym unknown
  aeschylus apollonius apuleius aristophanes aristotle augustine boethius caesar callimachus catullus cicero claudian
  demosthenes ennius euripides herodotus hesiod homer horace juvenal livy lucan lucian lucretius martial ovid persius
  petronius pindar plato plautus pliny plutarch propertius quintilian sallust sappho seneca silius sophocles statius
  suetonius tacitus terence theocritus thucydides tibullus vergil virgil xenophon
  alcott arnold austen bacon behn bennett blake braddon bronte browning bunyan burney burns butler byron carlyle carroll
  cather chaucer chesterton chopin coleridge collins conrad cooper crane defoe dickens dickinson disraeli donne douglass
  doyle dreiser dryden edgeworth eliot emerson faulkner fielding fitzgerald forster galsworthy gaskell gibbon gissing
  goldsmith haggard hardy hawthorne hemingway hobbes hume huxley irving james johnson jonson joyce keats kipling lawrence
  locke longfellow marlowe melville meredith milton oliphant orwell poe pope radcliffe richardson rossetti ruskin scott
  shakespeare shaw shelley sidney smollett spenser steinbeck sterne stevenson stoker stowe swift tennyson thackeray thoreau
  trollope twain walpole wells wharton whitman wilde wodehouse wollstonecraft woolf wordsworth yeats
  ariosto balzac baudelaire boccaccio camus cervantes chekhov corneille dante descartes diderot dostoevsky dostoyevsky
  dumas flaubert fontane galdos goethe gogol heine hesse hugo ibsen kafka kant keller kleist lessing machiavelli mann
  manzoni marx maupassant moliere montaigne nietzsche petrarch proust pushkin rabelais racine rilke rousseau schiller
  stendhal tasso tolstoy turgenev verne voltaire zola
  adams allen anderson baker brown clark davis evans harris jackson jones lewis lincoln miller moore roberts robinson
  smith taylor thomas thompson walker williams wilson wright`,
);

/** Given names, ranks, numbers and adjectives, with which titles begin and surnames seldom do. */
const TITLE_WORDS = setOf(
  `adam agnes alice ann anna anne charles daisy daniel david edward elizabeth emma ethan george henry jane john joseph
  julius margaret mary nicholas oliver peter richard robert silas tom william
  aunt captain doctor don dr father king lady lord madame miss mr mrs prince queen saint sir sister uncle
  one two three four five seven ten twelve twenty first second last my our his her this all how what
  american ancient annual big black brave collected complete dark dead english french golden good great hard inaugural
  leaves life little lost modern new old paradise red roman secret selected short state strange true white wild`,
);

/** Words that open the names of files but are nobody's name, and after which a number only counts. */
export const COMMON_NOUN =
  /^(chapter|chap|book|text|doc|document|file|page|scan|letter|poem|sonnet|story|article|essay|speech|sample|test|draft|notes?|item|no|id)$/i;

/** What the first word of a name such as `Austen_Emma_1815` or `Jane_Eyre_1847` is by itself, if anything. */
export function kindOfWord(word: string): 'author' | 'title' | undefined {
  const folded = withoutAccents(word.toLowerCase());
  if (SURNAMES.has(folded.replace(/,.*/, '').split(/[ .-]/).at(-1)!)) return 'author';
  return TITLE_WORDS.has(folded) ? 'title' : undefined;
}
