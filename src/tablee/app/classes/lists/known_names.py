"""Names that are common in French schools, as `name_key` writes them.

They only settle which part of a line is the first name: a child needs no place here to be read.
"""

_FIRST = """
aaron abdallah abdel abdoulaye abel abigail achille adam adama adel adele adeline adem adil adrian
adriana adrien agathe agnes ahmed aicha aiden aissatou alain alan alba alban albane albert albin
alessandro alessio alex alexandra alexandre alexia alexis ali alia alice alicia alienor alix aliya
aliyah alma aloys alya alyssa amadou amaia amandine amaury amaya ambre ambroise amel amelia amelie
amin amina aminata amine amir amira amy ana anae anaelle anais anas anastasia anatole andrea ange
angela angele angelina angelo anis anissa anna annabelle anne anouk anthony antoine antonin antonio
apolline ariane arthur arya asma assia assya astrid athena aubin aude audrey augustin augustine
aurelie aurelien aurore ava awa axel axelle aya ayden ayla aylan ayline ayman aymen aymeric ayoub
balthazar baptiste basile bastien beatrice benjamin benoit berenice bertille bianca bilal bilel
blanche brahim brice bruno bryan calie camelia camille candice capucine carla carmen caroline
cassandra cassandre cassie catherine cecile cedric celeste celestin celestine celia celian celine
cesar charles charlie charline charlotte charly chiara chloe christophe claire clara clarisse clea
clelia clemence clementine cleo clothilde clotilde clovis colette coline come constance coralie
corentin cyprien cyril dalia damien daniel daphne david diana diane diego dina djibril dorian dounia
dylan eden edgar edouard elea eleanore elena eleonore elia elian eliana elias elie elif elina eline
elio eliot eliott elisa elisabeth elise eliza elizabeth ella elliot elodie eloi eloise elouan elsa
elya elyas ema emie emil emile emilia emilie emilien emily emir emma emmanuel emmy emy enora enzo
eric erwan esteban estelle esther ethan etienne eugenie eva evan eve ewen eya ezio fabien fanny
fanta farah fares fatima fatou fatoumata faustine felix ferdinand flavie fleur flora flore florence
florent florian francois frederic gabin gabriel gabriela gabrielle gael gaelle gaetan garance
gaspard gaston gauthier george georges giulia grace gregoire guillaume gustave gwenael hadrien hafsa
hamza hana hanae hanna hannah harry hassan hawa hector helena helene heloise henri hind hippolyte
hortense hugo ibrahim ibrahima idris idriss ilan ilian ilona ilyan ilyana ilyas ilyes iman imane
imran imrane inaya ines irene iris isaac isabella isabelle isaure isee islem ismael ismail issa ivan
jack jacob jade james jana jasmine jason jassim jayden jean jeanne jenna jennah jeremie jeremy
jessica joachim joana joao johan john jonas jonathan jordan jose joseph josephine joshua joy jude
judith jules julia julian julie julien juliette justin justine kader kadiatou kais kamel kamil karim
kassim kayden kelly kelya kenza kenzo kevin khadija kiara kilian killian kylian laetitia lana lara
laura laure laurine lea leana leandre leandro leane leila lena leni lenny leny leo leon leonard
leonie leonore leopold lew lewis leya leyla lia liam liana lila lilas lili lilia lilian lilou lily
lilya lina line linh lino lisa lise lison liv livia livio liya loan loane logan loic lois lola
lorenzo loris lou louane louis louisa louise louison louka louna luc luca lucas lucia lucie lucien
lucile lucy ludivine luis luka lukas luna lya lyam lyana lydia lyna maceo madeleine mae mael maelle
maely maelya maelys maeva mahaut mahe maia mailys maissa maiwenn malak malik malika malo mamadou
manel manon manuel marc marceau marcel marco marcus margaux margot marguerite maria mariam marie
marilou marin marina marine marion marius marlon marta marwa marwan maryam mateo matheo mathias
mathieu mathilde mathis mathys matteo matthew matthias matthieu max maxence maxime maximilien maya
mayeul maylis mehdi mei melanie melina meline melissa melody melvin meryem mia michael mickael
miguel mila milan milo mina minh miya mohamed mohammed morgan morgane moussa muhammad mya mylan
myriam nabil nada nadia nael nahel nahil naia naila naim naomi naomie nassim natacha nathalie nathan
nathanael naya nayla neila nelia nell nelson nesrine neyla ngolo nicolas nils nina nino ninon noa
noah noam noan noe noelie noemie noham nohan nolan nolhan nolwenn nora norah nour oceane octave olga
oliver olivia olympe omar ophelie oriane orlane oscar oumar ousmane owen pablo paloma paola paolo
patrick paul paula pauline pedro penelope perrine philippine philomene pia pierre prune quentin
rachel rachid rafael rania raphael raphaelle rayan rayane rebecca remi remy riad rita riyad robin
romain roman romane romeo romy rosa rosalie rose roxane ruben ryan sabrina sacha safia salim salma
salome sam sami samir samira samuel samy sana sandro sara sarah sasha sebastien selena selma sidonie
simeon sirine sixtine soan sofia sofiane sohan solal solene soline sonia sophia sophie soraya
souleymane stanislas stella stephane suzanne suzie swan swann sylvain tania tao tasnim tatiana teo
tess tessa thais thea thelma theo theodore theophile thiago thibault thibaut thierry tiago tilio tim
timeo timothe timothee titouan tom tony tristan tyler ugo ulysse valentin valentina valentine
victoire victor victoria violette virgile walid wassim wendy william xavier yacine yael yahya yanis
yann yannis yasmina yasmine yassin yassine ylan yoan yoann yohan youcef younes youssef youssouf yuna
yusuf zacharie zakaria zayn zelie zineb zoe
"""
# As common either way, so that they settle nothing.
_EITHER = """
andre arnaud bernard bertrand blaise clement colin daniel david denis gauthier gautier gerard
germain gilbert guillaume henry hubert jacques laurent marie martin mathieu michel nicolas noel
olivier philippe renaud richard robert robin roger simon thomas vincent
"""
_LAST = """
aubert aubry ba bailly bamba barbier baron barre barry benali benard berger besson blanc blanchard
bonnet boucher boulanger bourgeois bouvier boyer breton brown brun brunet camara caron carpentier
carre charpentier chevalier chevallier cisse collet cordier costa coulibaly cousin dasilva davies
deschamps diallo diarra diop dossantos dubois dufour dumas dumont dupond dupont dupuis dupuy durand
duval evans fabre faure fernandes fernandez ferreira fleury fofana fontaine fournier gaillard garcia
garnier gay gillet girard giraud gomez goncalves gonzalez guerin guillot guyot haddad hamon herve
huet humbert jacquet johnson joly jones keita klein kone lacroix laine lambert langlois leblanc
lebrun leclerc leclercq lecomte lefebvre lefevre legall legrand lemaire lemoine leroux leroy leveque
lopez maillard mallet marchal marchand martinez marty masson menard mercier meunier meyer millet
monnier moreau morel morin moulin muller ndiaye nguyen paris pasquier pelletier pereira perez perret
perrier perrin perrot petit pham picard poirier poulain prevost renard renault rey riviere roche
rodrigues rodriguez rolland rousseau roussel roux roy royer sanchez schmitt schneider smith sow
sylla taylor tessier toure tran traore vasseur vidal weber williams wilson
"""
_LEADING = "abdel ana anna anne el jean leo lili lily lisa lou louis marc maria marie mohamed"

SURNAMES = frozenset(_LAST.split())
FIRST_NAMES = frozenset(_FIRST.split()) - set(_EITHER.split())
# The first words of first names that are often typed with no hyphen.
LEADING = frozenset([*_LEADING.split(), "mohammed", "paul", "pierre"])
PARTICLES = frozenset(("al", "ben", "da", "de", "del", "des", "di", "dos", "du", "el", "la", "le"))
PARTICLES |= {"ait", "saint", "van", "von"}
