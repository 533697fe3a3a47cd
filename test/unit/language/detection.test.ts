import { expect, test } from 'vitest';
import { detectLanguage, languageTag, profileOf } from '../../../src/language/languages';

const LATIN = 'Gallia est omnis divisa in partes tres, quarum unam incolunt Belgae, aliam Aquitani. ';

test.each([
  ['la', LATIN],
  ['la', 'Arma virumque cano'],
  ['la', `${LATIN} ὡς ἔφατο ${LATIN}`],
  ['en', 'Volume rendering'],
  ['en', 'VVhen I doe count the clock that tels the time'],
  ['en', `He opened the book, and read aloud to us what was written in it: ${LATIN} We did not understand.`],
  ['grc', 'μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος'],
  ['grc', 'ΕΝ ΑΡΧΗ ΗΝ Ο ΛΟΓΟΣ'],
  ['el', 'Δεν ξέρω αν θα πάμε στο σπίτι για να φάμε'],
  ['it', 'Nel mezzo del cammin di nostra vita mi ritrovai per una selva oscura, ché la diritta via era smarrita.'],
  ['fr', 'Longtemps, je me suis couché de bonne heure. Parfois, à peine ma bougie éteinte, mes yeux se fermaient.'],
  ['es', 'En un lugar de la Mancha, de cuyo nombre no quiero acordarme, no ha mucho tiempo que vivía un hidalgo.'],
  ['pt', 'Ele não sabia o que fazer com uma casa tão grande, e por isso foi viver para a cidade.'],
  ['de', 'Habe nun, ach! Philosophie, Juristerei und Medizin, und leider auch Theologie durchaus studiert.'],
  ['nl', 'Ik ben makelaar in koffie, en het is mijn gewoonte niet romans te schrijven.'],
  ['sv', 'Det var en afton i början av maj, och han hade inte varit där förut.'],
  ['no', 'Han hadde ikke noe å si til meg, og etter en stund ble han borte.'],
  ['da', 'Han havde ikke noget at sige til mig, og efter en tid blev han borte.'],
  ['id', 'Mereka tidak tahu bahwa buku itu ditulis oleh orang yang tinggal di desa ini.'],
  ['ru', 'Все счастливые семьи похожи друг на друга, но он не знал, что это так.'],
  ['uk', 'Він не знав, що це її хата, але пішов до неї.'],
  ['ja', '吾輩は猫である。名前はまだ無い。'],
  ['zh', '學而時習之，不亦說乎'],
  ['fa', 'بشنو از نی چون حکایت می‌کند'],
  ['he', 'בראשית ברא אלהים'],
  ['und', 'Mtoto alikwenda sokoni kununua matunda kisha akarudi nyumbani kwake jioni. '.repeat(4)],
  ['und', '1234 … 56'],
  ['und', ''],
])('%s: %s', (tag, text) => expect(detectLanguage(text)).toBe(tag));

test.each([
  ['la', ['Latin', 'lat', ' LA ', 'Latina', 'Medieval Latin']],
  ['grc', ['Greek', 'grc', 'Ancient Greek', 'Greek, Ancient (to 1453)']],
  ['el', ['Modern Greek', 'ell', 'el-GR']],
  ['en', ['en-GB', 'eng', 'English (US)', 'en_US']],
  ['de', ['ger', 'deu', 'Deutsch', 'German']],
  ['fr', ['français', 'fre']],
  ['no', ['nb', 'Norwegian']],
  ['ang', ['Old English', 'ang', 'Anglo-Saxon']],
  ['non', ['Old Norse', 'non']],
  ['cop', ['Coptic']],
  ['syr', ['Syriac']],
  [undefined, ['', 'n/a', 'und', 'xx', 'epic']],
])('names of %s', (tag, names) => expect(names.map(languageTag)).toEqual(names.map(() => tag)));

test.each([
  ['ang', 'Old English'],
  ['got', 'Gothic'],
  ['de', 'German'],
])('%s is called %s', (tag, name) => expect(profileOf(tag).name).toBe(name));
