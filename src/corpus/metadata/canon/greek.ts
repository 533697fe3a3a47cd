/** Model-compiled, and mostly approximate. `canon.ts` explains the notation. */
export const GREEK = `
Homer; Homerus; Homeros; Homère; Ὅμηρος | fl. -750 -700
  Iliad; Ilias; Ἰλιάς -750 -725 | Odyssey; Odyssea; Odysseia; Ὀδύσσεια -724 -700
Hesiod; Hesiodus; Ἡσίοδος | fl. -699 -660
  Theogony; Theogonia; Θεογονία | Works and Days; Opera et Dies; Ἔργα καὶ Ἡμέραι
  Shield of Heracles; Scutum; Shield -600 -560
Homeric Hymns; Hymni Homerici | fl. -650 -400
Archilochus | -680 -645
Tyrtaeus | fl. -650 -620
Alcman | fl. -630 -600
Mimnermus | fl. -630 -600
Sappho | -630 -570
Alcaeus; Alcaeus of Mytilene | -620 -560
Solon | -630 -560
Stesichorus | -630 -555
Theognis; Theognis of Megara | fl. -560 -500
Anacreon | -575 -490
Simonides; Simonides of Ceos | -556 -468
Heraclitus of Ephesus | -535 -475
Parmenides | -515 -450
Empedocles | -494 -434
Aeschylus; Aischylos; Αἰσχύλος | -525 -456
  Persians; Persae -472 -472 | Seven against Thebes; Septem contra Thebas -467 -467
  Suppliant Women; Suppliants; Supplices; Suppliant Maidens -466 -459 | Agamemnon -458 -458
  Libation Bearers; Choephori; Choephoroe -458 -458 | Eumenides -458 -458 | Prometheus Bound; Prometheus Vinctus -479 -430
Pindar; Pindarus; Πίνδαρος | -518 -438
  Odes -498 -446 | Olympian Odes; Olympian; Olympia | Pythian Odes; Pythian; Pythia | Nemean Odes; Nemean; Nemea
  Isthmian Odes; Isthmean; Isthmian; Isthmia
Bacchylides | -518 -451
Sophocles; Sophokles; Σοφοκλῆς | -496 -406
  Ajax; Aias -455 -440 | Antigone -442 -441 | Trachiniae; Women of Trachis -457 -430
  Oedipus Tyrannus; Oedipus Rex; Oedipus the King -430 -425 | Electra -420 -410 | Philoctetes -409 -409
  Oedipus at Colonus; Oedipus Coloneus -407 -406 | Ichneutae; Trackers; Tracking Satyrs
Euripides; Εὐριπίδης | -480 -406
  Alcestis -438 -438 | Medea -431 -431 | Heracleidae; Heraclidae; Children of Heracles -430 -427 | Hippolytus -428 -428
  Andromache -427 -423 | Hecuba -425 -423 | Suppliants; Suppliant Women; Supplices -424 -420 | Electra -422 -413
  Heracles; Hercules -417 -414 | Trojan Women; Troades -415 -415 | Ion -414 -412 | Helen; Helena -412 -412
  Iphigenia in Tauris; ~Iphigenia Tauris; Iphigenia among the Taurians -414 -412 | Phoenissae; Phoenician Women -411 -409
  Orestes -408 -408 | Bacchae -407 -406 | Iphigenia at Aulis; ~Iphigenia Aulis; Iphigenia in Aulis -407 -406
  Cyclops | Rhesus -455 -330
Herodotus; Ἡρόδοτος | -484 -425
  Histories; Historiae -445 -425
Antiphon; Antiphon of Rhamnus | -480 -411
Gorgias; Gorgias of Leontini | -483 -375
Thucydides; Θουκυδίδης | -460 -400
  Peloponnesian War; ~History of the Peloponnesian War; Historiae; Histories -431 -400
Hippocrates | fl. -430 -330
Aristophanes; Ἀριστοφάνης | -446 -386
  Acharnians; Acharnenses -425 -425 | Knights; Equites -424 -424 | Clouds; Nubes -423 -417 | Wasps; Vespae -422 -422
  Peace; Pax -421 -421 | Birds; Aves -414 -414 | Lysistrata -411 -411 | Thesmophoriazusae -411 -411
  Frogs; Ranae; Βάτραχοι -405 -405 | Ecclesiazusae; Assemblywomen -392 -391 | Wealth; Plutus -388 -388
Andocides | -440 -390
Lysias | -445 -380
Isocrates | -436 -338
Xenophon; Xenophon of Athens; Ξενοφῶν | -430 -354
  Anabasis | Hellenica | Memorabilia | Cyropaedia | Symposium | Oeconomicus; Economics | Apology
Plato; Platon; Πλάτων | -428 -348
  Apology; Apologia -399 -385 | Crito -399 -385 | Euthyphro -399 -385 | Gorgias -390 -380 | Protagoras -395 -380 | Meno
  Phaedo -385 -375 | Symposium -385 -370 | Republic; Respublica; Politeia -380 -370 | Phaedrus -375 -360
  Theaetetus | Timaeus -365 -348 | Laws; Leges -360 -348
Isaeus | -420 -340
Aeneas Tacticus | fl. -360 -345
Lycurgus of Athens; ?Lycurgus | -390 -324
  Against Leocrates
Hyperides; Hypereides | -390 -322
Aeschines | -389 -314
Demosthenes; Δημοσθένης | -384 -322
Aristotle; Aristoteles; Ἀριστοτέλης | -384 -322
  Poetics; Poetica | Rhetoric; Rhetorica | Politics; Politica | Nicomachean Ethics; Ethica Nicomachea
  Metaphysics; Metaphysica
Demades | -380 -318
Theophrastus | -371 -287
Dinarchus | -361 -291
Menander | -342 -290
Epicurus | -341 -270
Euclid; Euclides | fl. -310 -270
Aratus; Aratus Solensis; Aratus of Soli | -315 -240
  Phaenomena -280 -260
Callimachus; Kallimachos; Καλλίμαχος | -310 -240
  Hymns; Hymni -285 -245 | Epigrams; Epigrammata | Aetia | Hecale
Theocritus; Θεόκριτος | -300 -260
  Idylls; Idyllia; Εἰδύλλια -280 -260 | Epigrams; Epigrammata
Apollonius of Rhodes; Apollonius Rhodius; Apollonios Rhodios; ?Apollonius | -295 -215
  Argonautica; Ἀργοναυτικά -259 -240
Herodas; Herondas | fl. -275 -240
Lycophron | fl. -285 -190
Archimedes | -287 -212
Septuagint; Septuaginta | fl. -280 100
Polybius | -200 -118
Nicander; Nicander of Colophon | fl. -200 -130
Moschus | fl. -160 -130
Bion of Smyrna; Bion of Phlossa; ?Bion | fl. -120 -90
  Epitaphius Adonis; Lament for Adonis
Meleager; Meleager of Gadara | fl. -110 -70
Philodemus | -110 -35
Parthenius; Parthenius of Nicaea | fl. -70 -20
Diodorus Siculus; Diodorus of Sicily | -90 -30
Strabo | -64 24
Dionysius of Halicarnassus; Dionysius Halicarnassensis | -60 -7
Philo of Alexandria; Philo Judaeus | -20 50
New Testament; Novum Testamentum | fl. 50 120
Onasander | fl. 49 59
Josephus; Flavius Josephus | 37 100
Chariton; Chariton of Aphrodisias | fl. 30 120
Dio Chrysostom; Dio Chrysostomus | 40 115
Plutarch; Plutarchus; Πλούταρχος | 46 120
Epictetus | 50 135
Clement of Rome; Clemens Romanus | fl. 88 99
Ignatius of Antioch | fl. 100 140
Arrian; Arrianus; Flavius Arrianus | 86 160
Appian; Appianus; Appianus of Alexandria | 95 165
Ptolemy; Claudius Ptolemy; Claudius Ptolemaeus | 100 170
Justin Martyr | 100 165
Pausanias | 110 180
Aelius Aristides | 117 181
Marcus Aurelius; Marcus Aurelius Antoninus | 121 180
Lucian; Lucian of Samosata; Lucianus; Lucianus Samosatenus | 125 180
Galen; Galenus | 129 216
Aretaeus; Aretaeus of Cappadocia | fl. 50 200
Achilles Tatius | fl. 120 190
Xenophon of Ephesus; Xenophon Ephesius; ?Xenophon | fl. 100 200
  Ephesiaca; Ephesian Tale
Longus | fl. 150 250
Oppian; Oppian of Cilicia; Oppian of Corycus | fl. 170 180
  Halieutica
Oppian of Apamea; ?Oppian | fl. 211 217
  Cynegetica
Clement of Alexandria; Clemens Alexandrinus; ?Clement | 150 215
  Protrepticus; Exhortation to the Greeks | Stromata | Paedagogus
Athenaeus; Athenaeus of Naucratis | fl. 190 230
Sextus Empiricus | fl. 170 210
Cassius Dio; Dio Cassius; Cassius Dio Cocceianus | 163 235
Philostratus the Athenian; Flavius Philostratus; ?Philostratus | 170 247
  Life of Apollonius; Vita Apollonii | Lives of the Sophists; Vitae Sophistarum | Heroicus
Aelian; Claudius Aelianus | 175 235
Origen; Origenes | 185 253
Diogenes Laertius | fl. 200 250
Plotinus | 204 270
Porphyry; Porphyrius | 234 305
Quintus of Smyrna; Quintus Smyrnaeus | fl. 200 350
  Posthomerica; Fall of Troy
Triphiodorus; Tryphiodorus | fl. 250 350
Heliodorus of Emesa; ?Heliodorus | fl. 230 380
  Aethiopica
Eusebius of Caesarea; Eusebius Caesarea; Eusebius Caesariensis; ?Eusebius | 260 339
  Ecclesiastical History; Historia Ecclesiastica
Athanasius; Athanasius of Alexandria | 296 373
Libanius | 314 393
Gregory of Nazianzus; Gregory Nazianzen; Gregorius Nazianzenus | 329 390
Basil of Caesarea; Basil the Great; Basilius Caesariensis | 330 379
Julian the Apostate; Julian the Emperor; Flavius Claudius Julianus | 331 363
Gregory of Nyssa | 335 395
John Chrysostom; Joannes Chrysostomus | 347 407
Nonnus; Nonnus of Panopolis | fl. 430 470
Proclus | 412 485
Musaeus Grammaticus; ?Musaeus | fl. 470 520
  Hero and Leander
Colluthus; Coluthus; Colluthus of Lycopolis | fl. 491 518
Procopius; Procopius of Caesarea | 500 565
John of Damascus; Joannes Damascenus | 675 749
Photius | 810 893
`;
