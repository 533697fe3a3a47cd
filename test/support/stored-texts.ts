import { collectionOf, scanOf } from './anthology';
import { VOYAGE, WAR } from './poems';
import { themedFiles } from './themes';

/** The texts on which each release made its files in test/fixtures/formats/releases. They must stay as they are. */
export const storedTexts = () => ({
  ...themedFiles(),
  'voyage.tess': VOYAGE,
  'war.tess': WAR,
  'latin/navis.tess':
    '<nav. 1.1>\tVela dabant nautae, ventusque ferebat ad oras,\n<nav. 1.2>\tet re[gi]na jacet tristis in arce sua.\n',
  'greek.tess': '<pl. 1>\tὁ δ᾽ ἄνεμος ἔφερε τὴν ναῦν ἐπὶ τὴν νῆσον,\n<pl. 2>\tἡ δὲ βασίλεια ἔμενεν ἐν τῷ πύργῳ.\n',
  'Hélène.txt':
    'Hélène didn’t lov’d the quay, and said so to the harbour-\r\nmaster, who was counting his crates. Nobody had asked\r\nher. The ferry left at noon without either of them.\r\n',
  'letters.csv':
    'id,title,text\nfirst,To Ann,"The pears are late this year. Send the ladder back."\nsecond,To Tom,"Your ladder is lost. We have eaten the pears."\n',
  'port.xml': `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>The Port</title></titleStmt></fileDesc></teiHeader>
<text xml:lang="en"><body><div type="chapter" n="1"><head>Morning</head><pb n="7"/>
<p>The boats came in <hi>before</hi> the rain.<note>So the first edition.</note> A boy ran down to count them.</p></div></body></text></TEI>`,
  'coast.json': scanOf().json,
  'tales.txt': collectionOf(),
});
