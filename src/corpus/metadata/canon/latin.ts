/** Model-compiled, and mostly approximate. `canon.ts` explains the notation. */
export const LATIN = `
Livius Andronicus | -284 -204
Naevius; Gnaeus Naevius | -270 -201
Plautus; Titus Maccius Plautus | -254 -184
Ennius; Quintus Ennius | -239 -169
  Annales; Annals -189 -169
Cato the Elder; Cato Maior; ?Marcus Porcius Cato; ?Cato | -234 -149
  De Agri Cultura; De Agricultura; On Agriculture -165 -149
Pacuvius; Marcus Pacuvius | -220 -130
Terence; Publius Terentius Afer; Terentius | -185 -159
  Andria -166 -166 | Hecyra -165 -160 | Heauton Timorumenos; Heautontimorumenos -163 -163 | Eunuchus -161 -161
  Phormio -161 -161 | Adelphi; Adelphoe -160 -160
Lucilius; Gaius Lucilius | -180 -102
Accius; Lucius Accius | -170 -86
Varro; Marcus Terentius Varro | -116 -27
Nepos; Cornelius Nepos | -110 -24
  Lives; Vitae -35 -27
Cicero; Marcus Tullius Cicero; Tully | -106 -43
  In Verrem; Against Verres; Verrines -70 -70 | In Catilinam; Against Catiline; Catilinarians -63 -60
  Pro Archia; For Archias -62 -62 | Pro Caelio; For Marcus Caelius -56 -56 | De Oratore; On the Orator -55 -55
  De Re Publica; De Republica; Republic -54 -51 | Pro Milone -52 -52 | Brutus -46 -46 | Orator -46 -46
  De Finibus; ~De Finibus Bonorum et Malorum -45 -45 | Tusculan Disputations; Tusculanae Disputationes -45 -45
  De Natura Deorum; On the Nature of the Gods -45 -44 | De Divinatione -44 -44 | De Officiis; On Duties -44 -44
  De Senectute; Cato Maior de Senectute; On Old Age -44 -44 | De Amicitia; Laelius de Amicitia; On Friendship -44 -44
  Philippics; Philippicae -44 -43 | Letters to Atticus; Epistulae ad Atticum; Ad Atticum -68 -44
  Letters to Friends; Epistulae ad Familiares; Ad Familiares -62 -43
Quintus Cicero; Quintus Tullius Cicero | -102 -43
Caesar; Julius Caesar; Gaius Julius Caesar | -100 -44
  Gallic War; De Bello Gallico; Bellum Gallicum; ~Commentarii de Bello Gallico -58 -50
  Civil War; De Bello Civili; Bellum Civile; Civil Wars; ~Commentaries on the Civil War -49 -44
Lucretius; Titus Lucretius Carus | -99 -55
  De Rerum Natura; On the Nature of Things -60 -55
Sallust; Gaius Sallustius Crispus; Sallustius | -86 -35
  Catiline; Catilina; Bellum Catilinae; Conspiracy of Catiline; Catilinarian Conspiracy; De Catilinae Coniuratione -43 -41
  Jugurtha; Bellum Iugurthinum; Jugurthine War -41 -40 | Histories; Historiae -39 -35
Catullus; Gaius Valerius Catullus | -84 -54
  Carmina; Poems -62 -54
Vitruvius; Marcus Vitruvius Pollio | -80 -15
  De Architectura; On Architecture; Ten Books on Architecture -30 -20
Vergil; Virgil; Publius Vergilius Maro; Publius Virgilius Maro; Vergilius; Virgile; Virgilio | -70 -19
  Eclogues; Eclogae; Bucolica; Bucolics -42 -38 | Georgics; Georgica; ~Georgicon -37 -29
  Aeneid; Aeneis; ~Aeneidos; Énéide; Eneide -28 -19
Horace; Quintus Horatius Flaccus; Horatius; Horaz | -65 -8
  Satires; Sermones; Saturae; ~Satyrarum -37 -30 | Epodes; Epodi; ~Epodon -41 -30 | Odes; Carmina -30 -13
  Epistles; Epistulae -21 -11 | Carmen Saeculare -17 -17
  Ars Poetica; ~De Arte Poetica; Art of Poetry; ~Art of Poetry To the Pisos -19 -8
Augustus; Caesar Augustus; C. Iul. Caes. Augustus Octavianus | -63 14
  Res Gestae; ~Res Gestae Divi Augusti -2 14
Livy; Titus Livius; Titus Livius (Livy) | -59 17
  Ab Urbe Condita; History of Rome -27 17
Tibullus; Albius Tibullus | -55 -19
  Elegies; Elegiae -30 -19
Seneca the Elder; Seneca Maior; Seneca Rhetor; Lucius Annaeus Seneca senior; ?Lucius Annaeus Seneca; ?Seneca | -54 39
  Controversiae 30 39 | Suasoriae 30 39 | Excerpta Controversiae; Excerpta Controversiarum 30 39
Propertius; Sextus Propertius | -50 -15
  Elegies; Elegiae -29 -15
Ovid; Publius Ovidius Naso; Ovidius; Ovide | -43 17
  Amores; Amours; Loves -18 -1 | Heroides; Epistulae; Epistles; Epistulae Heroidum -18 8
  Medicamina; Medicamina Faciei Femineae; Art of Beauty -2 1 | Ars Amatoria; Art of Love -2 2
  Remedia Amoris; Remedy of Love 1 2 | Metamorphoses; ~Metamorphoseon 2 8 | Fasti 2 17 | Tristia 9 12 | Ibis 10 12
  Ex Ponto; Epistulae ex Ponto 13 17
Grattius | fl. -20 8
Manilius; Marcus Manilius | fl. 9 20
  Astronomica; ~Astronomicon
Celsus; Aulus Cornelius Celsus | -25 50
  De Medicina; On Medicine 14 39
Velleius Paterculus | -19 31
Germanicus; Germanicus Caesar | -15 19
Phaedrus | -15 50
  Fables; Fabulae; Fabulae Aesopiae 20 50
Valerius Maximus | fl. 27 37
Seneca; Seneca the Younger; Lucius Annaeus Seneca; Lucius Annaeus Seneca iunior; Seneca Minor | fl. 37 65 | -4 65
  Epistulae Morales; ~Ad Lucilium Epistulae Morales; ~Epistulae Morales ad Lucilium; Epistles; Letters; Moral Letters 62 65
  Naturales Quaestiones; Quaestiones Naturales; Natural Questions 62 64 | Apocolocyntosis 54 54 | De Clementia 55 56
  Octavia 68 96 | Hercules Oetaeus 60 110
Columella; Lucius Junius Moderatus Columella | 4 70
  De Re Rustica; Res Rustica 60 65
Curtius Rufus; Quintus Curtius Rufus; Quintus Curtius | fl. 41 79
Pomponius Mela | fl. 43 45
Calpurnius Siculus; Titus Calpurnius Siculus | fl. 54 280
Pliny the Elder; Gaius Plinius Secundus; Plinius Maior; ?Pliny; ?Plinius | 23 79
  Natural History; Naturalis Historia; Historia Naturalis 70 79
Silius Italicus; Tiberius Catius Silius Italicus; Silius | 26 102
  Punica 83 102
Petronius; Petronius Arbiter | 27 66
  Satyricon; Satyrica 60 66
Persius; Aulus Persius Flaccus | 34 62
  Satires; Saturae 55 62
Quintilian; Marcus Fabius Quintilianus; Quintilianus | 35 100
  Institutio Oratoria; Institutes of Oratory 90 96
Frontinus; Sextus Julius Frontinus | 35 103
Lucan; Marcus Annaeus Lucanus; Lucanus; Lucain | 39 65
  Bellum Civile; Pharsalia; Civil War; De Bello Civili 61 65
Baebius Italicus; ?Italicus | fl. 60 70
  Ilias Latina
Martial; Marcus Valerius Martialis; Martialis | 40 104
  Epigrams; Epigrammata 80 103
Valerius Flaccus; Gaius Valerius Flaccus | fl. 70 90
  Argonautica
Statius; Publius Papinius Statius | 45 96
  Thebaid; Thebais 80 92 | Silvae 89 96 | Achilleid; Achilleis 94 96
Juvenal; Decimus Junius Juvenalis; Juvenalis | 55 130
  Satires; Saturae 100 130
Tacitus; Cornelius Tacitus; Publius Cornelius Tacitus | 56 120
  Agricola; De Vita Iulii Agricolae 98 98 | Germania; ~De Origine et Situ Germanorum 98 98
  Dialogus; Dialogus de Oratoribus 100 105 | Histories; Historiae 105 110 | Annals; Annales 111 120
Pliny the Younger; Gaius Plinius Caecilius Secundus; Plinius Minor; ?Pliny; ?Plinius | 61 113
  Letters; Epistulae; Epistles 97 113 | Panegyricus 100 103
Suetonius; Gaius Suetonius Tranquillus | 69 130
  Lives of the Caesars; De Vita Caesarum; Twelve Caesars 115 130
Florus; Annius Florus; Lucius Annaeus Florus | fl. 100 150
Fronto; Marcus Cornelius Fronto | 95 167
Apuleius; Apuleius Madaurensis; Lucius Apuleius | 125 180
  Metamorphoses; Golden Ass; Asinus Aureus 158 180 | Apologia; Apology 158 159 | Florida 160 170
Gellius; Aulus Gellius | 125 180
  Attic Nights; Noctes Atticae 160 180
Tertullian; Quintus Septimius Florens Tertullianus; Tertullianus | fl. 196 220 | 160 225
  Apologeticum; Apologeticus; Apology 197 198
Minucius Felix; Marcus Minucius Felix; Marcus Mincuius Felix | fl. 197 250
Cyprian; Cyprian of Carthage; Thascius Caecilius Cyprianus | fl. 246 258 | 200 258
Commodian; Commodianus | fl. 240 460
Nemesianus; Nemesian | fl. 280 285
Arnobius; Arnobius of Sicca | fl. 297 311
Lactantius; Lucius Caecilius Firmianus Lactantius | fl. 300 325 | 250 325
  Divine Institutes; Divinae Institutiones; ~Divinarum Institutionum 303 313
Optatian; Publilius Optatianus Porfyrius | fl. 315 335
Juvencus; Gaius Vettius Aquilinus Juvencus | fl. 325 335
Firmicus Maternus; Julius Firmicus Maternus | fl. 334 350
Ausonius; Decimus Magnus Ausonius | 310 395
  Mosella 370 371 | Cento Nuptialis 368 375
Hilary of Poitiers; Hilarius Pictaviensis | fl. 350 367 | 310 367
Aurelius Victor; Sextus Aurelius Victor | fl. 358 390 | 320 390
Proba; Faltonia Betitia Proba | fl. 350 370
Claudius Mamertinus | fl. 361 365
Eutropius | fl. 363 387
Rufius Festus; ?Festus | fl. 369 379
  Breviarium
Ammianus Marcellinus; Ammianus | 330 395
  Res Gestae; ~Rerum Gestarum; Roman History 380 395
Ambrose; Ambrose of Milan; Ambrosius; Aurelius Ambrosius | fl. 374 397 | 339 397
Priscillian; Priscillianus | fl. 370 385 | 340 385
Symmachus; Quintus Aurelius Symmachus | 345 402
Rufinus of Aquileia; Tyrannius Rufinus; ?Rufinus | fl. 397 411 | 345 411
  Interpretatio Orationum Gregorii Nazianzeni; ~Interpretatio Orationem Gregorii Nazianzeni
Jerome; Hieronymus; Eusebius Hieronymus; Jerome of Stridon | fl. 370 420 | 347 420
  Letters; Epistulae; Epistles | Vulgate; Vulgata; Biblia Sacra Vulgata 382 405
Prudentius; Aurelius Prudentius Clemens; Aurelius Clemens Prudentius | fl. 390 405 | 348 410
Paulinus of Nola; Paulinus Nolanus | fl. 380 431 | 354 431
Augustine; Augustine of Hippo; Augustinus; Aurelius Augustinus | fl. 386 430 | 354 430
  Confessions; Confessiones 397 401 | City of God; De Civitate Dei 412 426 | Letters; Epistulae
  De Doctrina Christiana; On Christian Doctrine 396 427
Historia Augusta; Scriptores Historiae Augustae | fl. 360 425
Vegetius; Flavius Vegetius Renatus | fl. 383 450
John Cassian; Cassian; Johannes Cassianus | fl. 415 435 | 360 435
Sulpicius Severus | fl. 395 410 | 363 425
Claudian; Claudius Claudianus; Claudianus | fl. 394 404 | 370 404
  De Raptu Proserpinae; Rape of Proserpine
Servius; Servius Honoratus; Maurus Servius Honoratus | fl. 390 420
Favonius Eulogius; ?Favonius | fl. 385 425
  Disputatio de Somnio Scipionis
Lactantius Placidus | fl. 350 500
Orosius; Paulus Orosius | fl. 414 418
Evodius of Uzalis; ?Evodius | fl. 395 425
  De Fide contra Manichaeos; ~De Fide contra Manicheos
Rutilius Namatianus; Rutilius Claudius Namatianus; ?Rutilius | fl. 414 418
  De Reditu Suo; De Reditu
Cyprianus Gallus | fl. 400 430
Avianus | fl. 400 430
Macrobius; Ambrosius Theodosius Macrobius; Macrobius Ambrosius Theodosius | fl. 410 440
Martianus Capella | fl. 410 480
Sedulius; Coelius Sedulius; Caelius Sedulius | fl. 425 450
Salvian; Salvianus; Salvian of Marseille | fl. 435 470 | 400 480
Sidonius Apollinaris; Sidonius | 430 489
Victor of Vita; Victor Vitensis; Vitensis | fl. 484 490
Dracontius; Blossius Aemilius Dracontius | fl. 480 505 | 455 505
Avitus of Vienne; Alcimus Avitus | fl. 490 518 | 450 518
Eugippius | fl. 500 535 | 460 535
Ennodius; Magnus Felix Ennodius | 474 521
Boethius; Anicius Manlius Severinus Boethius | 477 524
  Consolation of Philosophy; Consolatio Philosophiae; De Consolatione Philosophiae; Philosophiae Consolatio 523 524
Priscian; Priscianus | fl. 500 530
Cassiodorus | 485 585
Maximianus; Maximian | fl. 520 560
Arator | fl. 526 544
Corippus; Flavius Cresconius Corippus | fl. 548 568
  Iohannis; Johannid
Venantius Fortunatus | 535 605
Gregory of Tours; Gregorius Turonensis | 538 594
Gregory the Great; Gregorius Magnus | 540 604
Isidore of Seville; Isidorus Hispalensis | 560 636
Aldhelm | 639 709
Bede; Beda; Beda Venerabilis; Venerable Bede; Bede the Venerable | 673 735
  Historia Ecclesiastica; ~Historia Ecclesiastica Gentis Anglorum; ~Historiam Ecclesiasticam Gentis Anglorum; Ecclesiastical History 725 731
Paul the Deacon; Paulus Diaconus | 720 799
Paulinus of Aquileia | 730 802
Alcuin; Alcuin of York; Alcuinus | 735 804
Peter of Pisa; Petrus of Pisa; Petrus Pisanus | fl. 770 799
Theodulf of Orléans; Theodulf; Theodulfus; Thedulf of Orleans | 755 821
Angilbert; Angilbert of Saint-Riquier | 760 814
Fardulf; Fardulfus | fl. 790 806
Hibernicus Exul | fl. 780 830
Smaragdus; Smaragdus of Saint-Mihiel | fl. 800 840
Dicuil | fl. 810 830
Aethelwulf; Æthelwulf | fl. 803 821
Moduin; Modoin; Moduin of Autun | 770 843
Einhard; Einhardus | 770 840
Amalarius; Amalarius of Metz | 775 850
Hrabanus Maurus; Hrabanus; Rabanus Maurus | 780 856
Paschasius Radbertus | 785 865
Ermoldus Nigellus | fl. 824 838
Candidus of Fulda | fl. 820 845
Nithard; Nithardus | 795 844
Agnellus of Ravenna; Agnellus Ravennatis | fl. 830 850
Dhuoda | fl. 841 843
Florus of Lyon | fl. 825 860
Paulus Albarus; Paul Albar | 800 861
Lupus of Ferrières; Lupus Servatus | 805 862
Hincmar; Hincmar of Reims | 806 882
Gottschalk of Orbais; Godescalcus Saxus; Godescalcus | 807 868
Walahfrid Strabo; Walafrid Strabo; Walahfridus Strabo | 808 849
Wandalbert of Prüm; Wandalbert; Wandalbertus | 813 870
Ermenrich of Ellwangen; Ermenricus Elwagensis | 814 874
John Scotus Eriugena; Eriugena; Johannes Scottus Eriugena | 815 877
Audradus Modicus | fl. 840 854
Sedulius Scottus; Sedulius Scotus | fl. 840 874
Milo of Saint-Amand | fl. 840 872
Micon of Saint-Riquier | fl. 825 865
Engelmodus | fl. 845 865
Bertharius of Monte Cassino | fl. 850 883
Aimoin of Saint-Germain | fl. 845 896
Agius of Corvey | fl. 860 890
John the Deacon of Rome; Johannes Hymonides | fl. 870 882
Erchempert | fl. 880 900
Poeta Saxo | fl. 888 891
Notker the Stammerer; Notker Balbulus | 840 912
Hrotsvitha; Hrotsvit; Hrotsvitha of Gandersheim | 935 975
Anselm of Canterbury | 1033 1109
Marbod of Rennes; Marbodus Redonensis | 1035 1123
Hildebert of Lavardin; Hildebert | 1056 1133
Fulcher of Chartres | 1059 1127
Peter Abelard; Abelard; Petrus Abaelardus | 1079 1142
Bernard of Clairvaux | 1090 1153
Geoffrey of Monmouth | 1095 1155
Hildegard of Bingen | 1098 1179
John of Salisbury | 1115 1180
Alan of Lille; Alanus ab Insulis | 1128 1203
William of Tyre | 1130 1186
Walter of Châtillon | fl. 1165 1190
Peter Riga; Petrus Riga | 1140 1209
Joseph of Exeter | fl. 1180 1195
Thomas Aquinas; Aquinas | 1225 1274
Dante; Dante Alighieri | 1265 1321
  Divine Comedy; Divina Commedia; Commedia; ~Divina Comedia 1307 1321
Petrarch; Francesco Petrarca; Petrarca | 1304 1374
Boccaccio; Giovanni Boccaccio | 1313 1375
Poggio Bracciolini | 1380 1459
Lorenzo Valla | 1407 1457
Maffeo Vegio; Maffeo Veggio; Mapheus Vegius | 1407 1458
  Aeneid Supplement; Supplementum; ~Aeneid 1428 1428
Giovanni Pontano; Pontano | 1426 1503
Marsilio Ficino; Ficino | 1433 1499
Mantuan; Baptista Mantuanus | 1447 1516
Poliziano; Angelo Poliziano; Politian | 1454 1494
Giovanni Aurelio Augurelli; Giovanni Aurelio Augurello | fl. 1475 1524
Sannazaro; Jacopo Sannazaro | 1458 1530
Erasmus; Desiderius Erasmus | 1466 1536
Marco Girolamo Vida; Girolamo Vida | 1485 1566
Eobanus Hessus; Helius Eobanus Hessus; Eobanus | 1488 1540
Johannes Secundus | 1511 1536
Descartes; René Descartes | 1596 1650
Melchior de Polignac; ?Polignac | 1661 1741
  Anti-Lucretius; Antilucretius
`;
