// Nominatives, with the stem of the other cases after a colon where the ending does not give it.

export const FIRST_DECLENSION = `terra uita causa gratia anima natura aqua uia gloria cura fama forma turba lingua poena
  ecclesia littera sententia fortuna ira ora aura unda flamma umbra silua porta mensa hora pugna fuga patria causa culpa
  copia ara ala arena harena barba bestia catena cauda cena coma corona cuna dea dextra diuitiae epistula epistula:epistol fabula
  familia femina fera figura filia fossa gemma gena gutta habena hasta herba iniuria inopia insidiae insula inuidia lacrima
  lana luna lyra materia membrana memoria meta mora musa nauta nota nympha opera palma penna pinna pecunia pharetra planta
  plaga poeta praeda procella prora prouincia puella querela rapina regina regula ripa rosa rota ruina sagitta saeta
  scaena serua spica spina spuma stella tabula taeda tela tenebrae tuba turma tutela uena uenia uictoria uilla uiola uirga
  uitta uua urna ulna ungula carina caterua cera charta cithara columna columba costa domina exuuiae fauilla fibra
  fistula gleba glaeba ianua iuba iuuenta senecta lympha macula massa medulla minae nuptiae oliua pluma pluuia pompa
  praesentia prudentia potentia sapientia scientia patientia paenitentia conscientia constantia substantia
  purpura reliquiae semita spelunca tibia uacca uictima hostia agricola incola aquila arca aula aurora belua
  cauerna cura curia disciplina doctrina fenestra lucerna machina mensura persona petra propheta pruina sepultura scriptura
  tunica uinea amica amicitia audacia concordia discordia iustitia laetitia militia miseria misericordia superbia
  roma troia italia asia africa graecia gallia creta diana minerua uesta parca furia pila pira cymba latebra
  aeneas:aene anchises:anchis boreas:bore alcides:alcid atrides:atrid
  custodia collega statua aduena esca syllaba epulae lamina sibylla creatura prouidentia diligentia adulescentia
  infantia noxa
  deliciae causa:causs`;

export const SECOND_DECLENSION = `deus dominus animus populus filius locus mundus annus oculus modus numerus campus
  uir:uir puer:puer ager:agr liber:libr magister:magistr minister:ministr aper:apr auster:austr socer:socer gener:gener
  uesper:uesper arbiter:arbitr faber:fabr culter:cultr teucer:teucr alexander:alexandr
  amicus inimicus socius seruus equus taurus agnus angelus apostolus asinus cibus capillus ceruus chorus christus circus
  cumulus digitus discipulus diabolus dolus episcopus famulus fluuius focus fumus fundus gladius globus gyrus hortus humus
  iocus lectus legatus limus lucus ludus lupus maritus medicus morbus murus neruus nidus nimbus nodus nuntius oceanus
  olympus ornus pontus polus radius ramus remus riuus rogus scopulus somnus sonus stimulus sucus sulcus thalamus
  thesaurus titulus torus tribunus triumphus truncus tumulus tyrannus uentus umerus uterus uicus uitulus auus
  clipeus cliuus calamus cuneus colonus coruus eurus zephyrus fagus ulmus fraxinus cupressus myrtus iuuencus laqueus
  lacertus nummus pagus patronus psalmus pugnus pullus racemus tartarus ursus uulgus pelagus uirus libellus
  phoebus bacchus neptunus saturnus priamus turnus paulus petrus marcus pompeius augustus natus reus superi:super
  bellum uerbum caelum regnum arma:arm castra:castr consilium imperium iudicium signum exemplum ferrum aurum argentum uinum
  saeculum periculum praeceptum fatum uotum tectum telum templum donum membrum proelium studium uitium
  officium beneficium ingenium initium principium spatium auxilium praesidium praemium pretium supplicium testimonium
  euangelium negotium otium odium gaudium somnium silentium exitium exsilium incendium iugum saxum antrum aruum astrum
  aeuum bracchium collum tergum dorsum damnum delictum decretum folium forum fretum frenum frumentum furtum
  gremium hospitium iaculum letum lignum lucrum lustrum mendacium monstrum monumentum oppidum osculum ostium ouum
  pabulum pomum pratum pilum rostrum sceptrum scutum sepulcrum simulacrum solium spolium stagnum uadum uallum uelum
  uenenum uestigium uinculum aratrum armentum coniugium conuiuium cerebrum granum labrum lorum mysterium
  oleum oraculum plaustrum bustum claustrum castellum concilium desiderium documentum fastigium flagellum filum
  indicium sacrificium sacramentum testamentum ministerium miraculum remedium solacium spectaculum tormentum latium
  exordium sacerdotium seruitium arbitrium speculum flagitium artificium mentum consortium collegium clauus
  exsilium:exili periculum:pericl saeculum:saecl uinculum:uincl bracchium:brachi umerus:humer clipeus:clype
  natus:gnat`;

export const THIRD_DECLENSION = `rex:reg lex:leg grex:greg dux:duc lux:luc crux:cruc nux:nuc pax:pac fax:fac uox:uoc nox:noct
  arx:arc falx:falc merx:merc nex:nec prex:prec faux:fauc frux:frug nix:niu coniunx:coniug senex:sen
  iudex:iudic uertex:uertic cortex:cortic apex:apic silex:silic ilex:ilic latex:latic pollex:pollic pontifex:pontific
  artifex:artific uindex:uindic index:indic radix:radic ceruix:ceruic calix:calic nutrix:nutric genetrix:genetric
  homo:homin uirgo:uirgin ordo:ordin imago:imagin origo:origin cardo:cardin margo:margin turbo:turbin grando:grandin
  harundo:harundin libido:libidin cupido:cupidin formido:formidin caligo:caligin apollo:apollin carthago:carthagin
  caro:carn leo:leon sermo:sermon latro:latron praedo:praedon mucro:mucron draco:dracon aquilo:aquilon iuno:iunon
  cato:caton cicero:ciceron plato:platon nero:neron dido:didon ratio oratio regio legio religio natio opinio passio
  corpus:corpor tempus:tempor pectus:pector litus:litor nemus:nemor decus:decor dedecus:dedecor frigus:frigor pecus:pecor
  pignus:pignor facinus:facinor robur:robor ebur:ebor iecur:iecor femur:femor aequor marmor
  genus:gener opus:oper munus:muner scelus:sceler sidus:sider uulnus:uulner funus:funer foedus:foeder pondus:ponder
  onus:oner latus:later uellus:ueller uiscus:uiscer ulcus:ulcer uenus:uener ceres:cerer cinis:ciner puluis:puluer
  ius:iur rus:rur crus:crur tus:tur tellus:tellur mos:mor flos:flor ros:ror os:or aes:aer bos:bou mus:mur
  uirtus:uirtut salus:salut iuuentus:iuuentut senectus:senectut seruitus:seruitut palus:palud laus:laud fraus:fraud
  pater:patr mater:matr frater:fratr imber:imbr uenter:uentr iter:itiner iuppiter:iou mulier aether aer carcer agger uber
  uer uerber cadauer uomer passer anser crater caesar murmur fulgur guttur augur fur lar iubar nectar sol sal consul exsul
  caput:capit cor:cord lac:lact mel:mell fel:fell sanguis:sanguin miles:milit comes:comit eques:equit pedites:pedit
  hospes:hospit limes:limit gurges:gurgit caespes:caespit stipes:stipit ales:alit poples:poplit satelles:satellit
  pes:ped heres:hered merces:merced obses:obsid praeses:praesid lapis:lapid cuspis:cuspid custos:custod
  sacerdos:sacerdot nepos:nepot dos:dot quies:quiet requies:requiet paries:pariet aries:ariet abies:abiet seges:seget
  interpres:interpret princeps:princip auceps:aucup hiems:hiem ops:op daps:dap trabs:trab plebs:pleb urbs:urb stirps:stirp
  mors:mort pars:part ars:art sors:sort cohors:cohort mars:mart mauors:mauort lis:lit mens gens mons fons pons dens frons
  parens infans serpens cliens adulescens oriens occidens torrens frons:frond glans:gland heros:hero pallas:pallad
  lampas:lampad cyclops:cyclop thrax:thrac arcas:arcad daemon titan uas:uas aetas aestas ciuitas ueritas potestas uoluntas
  uoluptas libertas pietas tempestas caritas dignitas maiestas auctoritas
  nomen numen lumen limen flumen fulmen carmen crimen agmen semen omen gramen culmen certamen discrimen
  amor dolor labor honor timor furor error pudor terror color calor clamor cruor ardor arbor uxor soror auctor uictor pastor
  imperator praetor orator senator genitor creator rector doctor horror odor sudor umor humor uapor uigor splendor sopor
  pauor fauor fragor fulgor candor languor liquor maeror pallor rumor rubor stridor tremor tumor hector peccator saluator
  hostis ignis finis ciuis nauis auris auis ouis orbis amnis anguis axis classis clauis collis crinis ensis febris follis
  funis iuuenis canis mensis messis panis pellis pestis piscis postis puppis ratis sitis testis turris uallis uestis uitis
  unguis apis cutis fascis foris penates moenia:moen manes fames sedes caedes clades moles nubes proles rupes uates aedes
  labes lues pubes strages tabes uulpes cautes uepres uices mare rete animal altare ouile cubile tigris tiberis alpes
  achilles hercules ulixes moyses iohannes ossa:oss pecus:pecud litus:littor uulnus:uolner propago:propagin praeco:praecon suspicio condicio mentio haeresis suboles caesaries securis uires:uir poema:poemat dogma:dogmat baptisma:baptismat
  styx:styg thetis:thetid thybris:thybrid chlamys:chlamyd pelops:pelop gigas:gigant phalanx:phalang chalybs:chalyb
  inguen:inguin`;

export const FOURTH_DECLENSION = `manus domus spiritus exercitus senatus casus uultus uersus usus sensus fructus fluctus
  metus motus cursus currus impetus portus sinus arcus artus aestus cantus census coetus cultus gradus habitus ictus lacus
  luctus luxus magistratus consulatus equitatus aditus aduentus exitus euentus partus passus quercus pinus laurus ritus
  saltus situs specus status sumptus tumultus tribus gressus fetus affectus conspectus aspectus cornu genu gelu iesus`;

export const FIFTH_DECLENSION = `dies fides facies species acies effigies glacies rabies series progenies pernicies
  materies meridies planities canities`;

/** Of the first and second declensions. */
export const ADJECTIVES = `magnus multus bonus malus primus summus totus solus nullus ullus unus tantus quantus sanctus uerus
  medius nouus longus altus certus cunctus ceterus paruus paucus publicus diuinus humanus aeternus romanus dignus plenus
  proprius beatus iustus clarus carus durus laetus saeuus uanus uarius uiuus aequus iniquus antiquus reliquus obliquus
  propinquus alienus amplus angustus apertus aptus arduus aridus auarus auidus aureus acerbus acutus aduersus albus almus
  amarus amoenus barbarus benignus blandus caecus caeruleus calidus candidus canus castus cauus celsus citus commodus
  contrarius cruentus curuus cupidus densus dirus diuersus diuus doctus dubius egregius exiguus extremus falsus ferus ferreus
  fessus fidus firmus foedus formosus frigidus fuluus flauus gelidus geminus gratus honestus horridus ignarus ignotus
  immensus impius improbus imus incertus inclitus infestus infirmus ingratus inuictus inuisus inuitus iratus iucundus
  laeuus largus lassus lentus liquidus lucidus maestus maturus mirus modicus molestus mutus mutuus nimius nitidus niueus
  notus nudus obscurus obuius occultus opacus pallidus patrius perpetuus pius placidus planus posterus prauus priscus
  pristinus priuatus profundus pronus prosperus proximus purus purpureus quietus rapidus rarus raucus rectus regius
  rigidus rusticus saluus sanus secretus securus serenus seuerus siccus singulus solidus sollicitus stultus subitus
  superbus supremus tacitus tardus timidus toruus tranquillus trepidus tumidus turbidus tutus uacuus uagus ualidus uastus
  uicinus ultimus umidus uniuersus uetustus tertius quartus quintus decimus latinus graecus troianus
  miser:miser sacer:sacr pulcher:pulchr niger:nigr ater:atr aeger:aegr creber:crebr integer:integr piger:pigr ruber:rubr
  sinister:sinistr taeter:taetr dexter:dexter asper:asper tener:tener lacer:lacer alter:alter liberus:liber
  indignus innumerus praeclarus insanus perfidus infidus aetherius aerius noxius continuus necessarius manifestus
  infandus nefandus ambiguus intrepidus udus artus peritus
  martius iunonius mauortius`;

export const THIRD_ADJECTIVES = `omnis talis qualis grauis leuis breuis fortis dulcis facilis difficilis similis humilis
  nobilis mortalis immortalis communis caelestis ciuilis crudelis fidelis grandis immanis inanis incolumis insignis lenis
  mitis mollis pinguis rudis segnis suauis sublimis tenuis tristis turpis utilis uilis uiridis agrestis illustris
  ingens potens praesens absens sapiens prudens recens frequens demens amens clemens uehemens innocens insons:insont
  felix:felic infelix:infelic audax:audac ferox:feroc atrox:atroc uelox:ueloc trux:truc simplex:simplic duplex:duplic
  supplex:supplic uetus:ueter diues:diuit pauper par impar memor immemor celer uigil inops:inop iners:inert expers:expert
  concors:concord discors:discord misericors:misericord praeceps:praecipit anceps:ancipit particeps:particip sospes:sospit
  superstes:superstit teres:teret locuples:locuplet acer:acr celeber:celebr uolucer:uolucr alacer:alacr equester:equestr
  prior superior inferior interior exterior ulterior posterior propior ocior senior iunior
  dispar consors:consort sollers:sollert compos:compot fallax:fallac`;
