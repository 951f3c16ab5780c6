import { challenges } from "./challenges-de.js";
import type { Texts } from "./en.js";

export const de: Texts = {
  ...challenges,
  cover: "Verdecken",
  uncover: "Aufdecken",
  covered: "Die Lösung ist verdeckt.",
  equals: "{exact}, etwa {value}",
  previous: "Zurück",
  next: "Weiter",
  check: "Prüfen",
  reveal: "Aufdecken",
  revealAnyway: "Für 0 Punkte aufdecken",
  cancel: "Abbrechen",
  revealed: "Du hast die Lösung aufgedeckt, daher zählt diese Aufgabe 0 Punkte.",
  revealedLate:
    "Du hast die Lösung aufgedeckt, daher bleibt es bei deiner bisher besten Punktzahl.",
  rightAfterReveal: "Das ist die Lösung. Sie war aufgedeckt und zählt daher 0 Punkte.",
  place: "Zeile {row}, Spalte {column}",

  island: "Inselkarte, {rows} Zeilen mal {columns} Spalten",
  shortestRoute: "Kürzester Rundweg",
  fullScreen: "Vollbild",
  leaveFullScreen: "Vollbild beenden",
  drawTouch:
    "Zeichne einen Umriss oder tippe Felder an. Ein gerader Schritt hat die Länge 1, ein diagonaler √2.",
  "legend.corridor": "Felder, über die ein kürzester Rundweg führt",
  "legend.free-land": "Felder, die du zu Land machen kannst, ohne dass der Rundweg länger wird",
  layTouch: "Tippe oder ziehe von Feld zu Feld und ende auf dem ersten.",
  revealToGoOn: "Decke die Lösung auf, um die nächsten Schritte zu sehen.",
  eraser: "Radierer",
  undo: "Rückgängig",
  redo: "Wiederholen",
  clear: "Leeren",
  zoomIn: "Größer",
  zoomOut: "Kleiner",
  pan: "Verschieben",
  invitation: "Zeichne eine Insel",
  loopHelp: "Ein Umriss füllt sich mit Land.",
  filled: "Das Wasser darin wurde zu Land. Rückgängig lässt den Umriss übrig.",
  straightStep: "1 gerader Schritt",
  straightSteps: "{count} gerade Schritte",
  diagonalStep: "1 diagonaler Schritt",
  diagonalSteps: "{count} diagonale Schritte",
  noLand: "Noch kein Land",
  drawHelp:
    "Zeichne einen Umriss oder klicke Felder an. Ein gerader Schritt hat die Länge 1, ein diagonaler √2.",
  drawKeys:
    "Pfeile bewegen, Leertaste schaltet um, Umschalt + Pfeile zeichnen. Strg + Z macht rückgängig, Strg + C kopiert die Karte, + und − zoomen.",
  edge: "Das Meer kann nicht weiter wachsen, daher bleibt sein Rand Wasser.",
  cursor: "Zeile {row}, Spalte {column}: {content}.",
  land: "Land",
  water: "Wasser",
  onRoute: "Wasser, auf dem Rundweg",
  cost: "Änderung: {cost}.",
  "note.padded": "Die Karte wurde mit Wasser zu einem Rechteck mit Rand ergänzt.",
  "note.skipped-line": "Text oder Beschriftungen um die Karte wurden ausgelassen.",
  "note.swapped": "Das Zeichen am Rand wurde als Wasser gelesen, anders als üblich.",
  "note.route-marks": "Die Zeichen des Rundwegs wurden als Wasser gelesen.",

  why: "Warum geht es nicht kürzer?",
  step: "Schritt {step} von {steps}",
  proofFences:
    "Acht gerade Zäune rücken an die Insel heran. Jeder hält auf der letzten Reihe von Wasserfeldern vor dem Land. Punkte markieren das Land, das sie aufhält.",
  proofTouches:
    "Jeder Rundweg führt um das markierte Land, muss also alle acht Zäune erreichen. Ein kürzester Weg von Zaun zu Zaun braucht nur zwei Richtungen: eine gerade und eine diagonale.",
  proofReorder:
    "Das Umordnen der Schritte ändert die Länge nicht. Der gestrichelte und der durchgezogene Weg sind beide {length} lang. So lässt sich jeder Abschnitt auf die Zäune legen.",
  proofInOrder:
    "Das Umordnen der Schritte ändert die Länge nicht. So lässt sich jeder Abschnitt auf die Zäune legen. Hier verläuft der Rundweg schon auf ihnen.",
  proofOctagon:
    "Die Zäune bilden ein Achteck, in dem Seiten die Länge 0 haben können. Es ist ein Rundweg, und keiner ist kürzer. Addiere seine Seiten:",

  routes: "Alle kürzesten Rundwege",
  oneOf: "Einer von {count} kürzesten Rundwegen",
  onlyRoute: "Der einzige kürzeste Rundweg",
  routeNumber: "Rundweg {number} von {count}",
  uncounted:
    "Zwischen diesen Inseln kann ein Rundweg sich selbst treffen, daher wird nicht gezählt.",
  random: "Zufällig",
  wholeCount: "Die genaue Zahl",
  copy: "Kopieren",
  copied: "Kopiert.",
  corridor: "Alle Felder zeigen, über die ein kürzester Rundweg führt",
  freeLand: "Felder zeigen, die du umsonst zu Land machen kannst",

  map: "Als Text",
  rows: "Zeilen",
  columns: "Spalten",
  sizeLimit:
    "Die Karte ist {rows} × {columns} groß: Sie behält alles Land und hat 3 bis 256 Felder je Seite.",
  mapText: "# ist Land, . ist Wasser, o ist der Rundweg.",
  mapCopied: "Karte als Text kopiert.",
  mapNotCopied: "Der Browser hat das Kopieren nicht erlaubt.",
  useText: "Übernehmen",
  discardText: "Änderungen verwerfen",
  openFile: "Datei öffnen",
  imported: "Karte gelesen.",
  fileProblem: "{name}: {problem}",
  unreadableFile: "Die Datei lässt sich nicht lesen.",
  dismiss: "Diesen Weg entfernen",
  "offer.answer": "Als Lösung zur vorigen Insel prüfen",
  "offer.map": "Stattdessen als neue Karte öffnen",

  islandTask: "Zeichne den kürzesten Rundweg um die Insel.",
  layHelp: "Klicke oder ziehe von Feld zu Feld und ende auf dem ersten.",
  checkHelp: "Drücke Prüfen, wenn du dir sicher bist.",
  mendHelp: "Zum Ändern zeichne vom Weg aus ein neues Stück zurück zum Weg.",
  restHelp: "Zeichne bis zum gepunkteten Stück, um es wieder anzuschließen.",
  layKeys:
    "Pfeile bewegen, Leertaste zeichnet den Weg bis zum Cursor, Rücktaste geht zurück, Eingabe prüft.",
  soFar: "Dein Weg bisher",
  restart: "Von vorn",
  hint: "Tipp",
  hintLength: "Der kürzeste Rundweg hat die Länge {length}.",
  hintFences: "Ein kürzester Rundweg berührt alle acht Zäune und geht über keinen hinaus.",
  hintStretch: "Der gestrichelte Abschnitt gehört zu einem kürzesten Rundweg.",
  "verdict.shortest": "Richtig! Das ist ein kürzester Rundweg.",
  "verdict.longer":
    "Dein Rundweg: {length}. Der kürzeste: {best}. Der hervorgehobene Abschnitt lässt sich abkürzen.",
  "verdict.unknown": "Diese Zeichnung ist zu verworren, um sie als einen Rundweg zu lesen.",
  "habit.box": "Du bist ein Rechteck gefahren. Diagonale Schritte kürzen seine Ecken ab.",
  "habit.diagonal-two":
    "Ein diagonaler Schritt hat die Länge √2 ≈ 1,41 und ist kürzer als die zwei geraden Schritte, die er ersetzt.",
  "habit.bay": "Du musst der Küste nicht in eine Bucht folgen. Fahre an ihr vorbei.",
  "habit.diagonal-one":
    "Ein diagonaler Schritt hat die Länge √2 ≈ 1,41, nicht 1, also ist ein Zickzack länger als eine gerade Strecke.",
  "problem.map-changed":
    "Die Zeichnung zeigt nicht diese Karte oder enthält mehr als drei Zeichen.",
  "problem.off-map": "Der Weg verlässt die Karte bei {place}.",
  "problem.on-land": "Der Weg führt bei {place} über Land.",
  "problem.gap": "Der Rundweg ist nicht geschlossen: Er bricht bei {place} ab.",
  "problem.repeats": "Der Weg führt zweimal über {place}.",
  "problem.crosses": "Der Weg kreuzt sich bei {place}.",
  "problem.misses-land": "Das Land bei {place} liegt außerhalb des Rundwegs.",

  web: "Netz mit der Spinne auf {spider} und der Fliege auf {fly}",
  spider: "Spinne",
  fly: "Fliege",
  "the.spider": "die Spinne",
  "the.fly": "die Fliege",
  spiderPoint: "Punkt der Spinne",
  flyPoint: "Punkt der Fliege",
  jump: "Sprung von {spider} nach {fly}",
  leap: "Spring",
  moveHelp:
    "Klicke einen Punkt für {creature} an oder ziehe ein Tier. Die Ringe haben den Abstand 1.",
  moveTouch:
    "Tippe einen Punkt für {creature} an oder ziehe ein Tier. Die Ringe haben den Abstand 1.",
  moveKeys:
    "Auf und ab wechseln den Ring, links und rechts die Speiche. Die Leertaste wählt das andere Tier.",
  at: "{creature} auf {point}.",
  walk: "Mit dem Weg über die Fäden vergleichen",
  walked: "Der Weg {points} hat die Länge {length}. Der Sprung spart {saved}.",
  webSize: "Größe des Netzes",
  rings: "Ringe",
  radials: "Speichen",
  working: "Rechenweg zeigen",
  workRings: "Lies die Längen a und b an den Ringen ab.",
  workAngles: "Benachbarte Speichen schließen {spacing} ein.",
  workTheta: "Eingeschlossener Winkel: Zähle die Lücken zwischen den beiden Speichen.",
  workCosine: "Bestimme den Kosinus dieses Winkels.",
  workLaw: "Wende den Kosinussatz an.",
  workRoot: "Fasse zusammen und ziehe die Wurzel.",
  workAltitude:
    "Warum der Kosinussatz gilt: Wende den Satz des Pythagoras im rechtwinkligen Dreieck mit der Höhe h an.",
  workObtuse: "Ihr Fußpunkt liegt hinter der Mitte, da cos {angle} negativ ist.",
  sideSymbol: "c",
  angleSymbol: "γ",
  "work.same-point": "Beide sitzen auf demselben Punkt, also ist der Abstand 0.",
  "work.centre": "Ein Tier sitzt in der Mitte, also ist die Länge die Ringnummer des anderen.",
  "work.same-radial": "Beide sitzen auf derselben Speiche, also subtrahiere die Ringnummern.",
  "work.opposite": "Der Sprung geht durch die Mitte, also addiere die Ringnummern.",

  spiderTask: "Wie lang ist der Sprung von {spider} nach {fly}?",
  stepRules:
    "Ein gerader Schritt hat die Länge 1, ein diagonaler √2. Er darf eine Landecke streifen.",
  webRules:
    "Ringabstand 1, Winkel zwischen den Speichen {spacing}. Runde auf zwei Nachkommastellen.",
  answerTouch: "Gib eine Zahl wie 2,75 oder eine exakte Form wie √(5+2√3) ein.",
  signs: "Zeichen für eine Formel",
  whyShort: "Warum?",
  programTask: "Schreibe ein Programm dafür.",
  yourAnswer: "Länge des Sprungs",
  answerHelp: "Gib eine Zahl wie 2,75 oder eine exakte Form wie wurzel(5+2*wurzel(3)) ein.",
  "answer.right": "Richtig! Die Spinne landet auf der Fliege.",
  "answer.short": "Mit {value} springt die Spinne zu kurz.",
  "answer.long": "Mit {value} springt die Spinne zu weit.",
  "answer.rounding": "Ganz knapp: Prüfe, wie du gerundet hast.",
  "answer.no-root": "Hast du die Wurzel vergessen? Das ist {side}², nicht {side}.",
  "answer.walk": "Das ist der Weg über die Fäden. Der Sprung ist eine gerade Strecke.",
  "answer.rings":
    "Führt der Sprung durch die Mitte? Davon hängt ab, ob du die Ringnummern addierst oder subtrahierst.",
  "answer.pythagoras":
    "Der Satz des Pythagoras gilt nur bei einem rechten Winkel. Prüfe den Winkel zwischen den Speichen.",
  "answer.sign": "Prüfe das Vorzeichen des Kosinusterms: Es heißt minus 2ab·cos {angle}.",
  "answer.radians": "Dein Taschenrechner steht wohl auf Bogenmaß. Stelle ihn auf Gradmaß (DEG).",
  "answer.miscount":
    "Zähle die Lücken zwischen den beiden Speichen noch einmal. Nach dem letzten Buchstaben kommt A.",
  "answer.several": "Hinter dieser Zahl kann {list} stecken.",
  "mistake.rounding": "falsches Runden",
  "mistake.no-root": "eine vergessene Wurzel",
  "mistake.walk": "der Weg über die Fäden",
  "mistake.rings": "ein Verwechseln von Summe und Differenz der Ringe",
  "mistake.pythagoras": "Pythagoras ohne rechten Winkel",
  "mistake.sign": "das falsche Vorzeichen des Kosinusterms",
  "mistake.radians": "ein Taschenrechner im Bogenmaß",
  "mistake.miscount": "ein Verzählen bei den Speichen",
  "answer.no-opening-bracket": "Es fehlt eine öffnende Klammer.",
  "answer.no-closing-bracket": "Es fehlt eine schließende Klammer.",
  "answer.unreadable": "Das ist keine Zahl und keine Formel: Sieh dir Zeichen {place} an.",
  "answer.too-long": "Das ist zu lang. Eine Antwort darf bis zu {most} Zeichen haben.",
  "answer.no-length":
    "Das ergibt keine Länge. Suche eine negative Zahl oder eine Division durch 0.",

  noDownload:
    "Wenn keine Datei kam, verbietet die umgebende Seite Downloads. Öffne diese Seite in einem eigenen Tab.",
  copyByHand: "Der Browser erlaubt das Kopieren nicht. Kopiere dies von Hand:",
  position: "{number} von {count}",
  exercise: "Aufgabe {number}",
  exercises: "Aufgaben",
  summary: "Ergebnis",
  renew: "Neue Aufgabe für die volle Wertung",
  percent: "{value} %",
  total: "Dein Ergebnis: {score}",
  numberSign: "Nr.",
  score: "Punkte",
  tries: "Versuche",
  hints: "Tipps",
  lastAnswer: "Antwort: {answer}",
  wasRevealed: "Lösung aufgedeckt",
  wasRenewed: "Lösung aufgedeckt, dann neue Aufgabe",
  notAnswered: "nicht beantwortet",
  goBack: "Zurück zu Aufgabe {number}",
  copyResults: "Ergebnis kopieren",
  copiedResults: "Kopiert. Füge es jetzt in eine Nachricht an deine Lehrkraft ein.",
  earlier: "Frühere Versuche: {list}",
  notKept: "Dieser Browser sichert deine Arbeit nicht. Lade die Seite vor der Abgabe nicht neu.",
  handInHelp: "Gib deinen Namen ein. Kopiere dann den Text und schicke ihn deiner Lehrkraft.",
  yourName: "Dein Name",
  handInText: "Der Text zum Abgeben",
  "error.bad-assignment":
    "Diese Hausaufgabe ist abgeschnitten oder beschädigt, oder braucht eine neuere Version von Shortway.",
  handIn: "Abgeben",
  handInAnyway: "Trotzdem abgeben",
  handInEnds:
    "Du hast noch nicht alle Punkte. Nach der Abgabe lässt dein Kurs dich vielleicht nicht weiterarbeiten.",
  goOn: "Weiterarbeiten",
  handedIn: "Du hast diesen Versuch beendet.",
  stillOpen: "Noch offen: Aufgabe {list}.",
  openCases: "Noch offen: {open} von {count} Fällen.",
  "mistake.box": "ein Rechteck um die Insel",
  "mistake.bay": "der Küste in eine Bucht gefolgt",
  "mistake.diagonal-one": "unnötige diagonale Schritte",
  "mistake.diagonal-two": "eine nicht abgekürzte Ecke",

  islandProgram:
    "Schreibe ein Programm, das 20 Karten aus Land (#) und Wasser (.) liest, getrennt durch eine Leerzeile. Es gibt jede Karte wieder aus, mit einem kürzesten Rundweg um die Insel aus o. Ein gerader Schritt hat die Länge 1. Ein diagonaler Schritt hat die Länge √2 und darf eine Landecke streifen.",
  spiderProgram:
    "Schreibe ein Programm, das aus jeder Zeile zwei Punkte liest und die Länge des geraden Sprungs zwischen ihnen ausgibt, auf 0,001 genau. Die Speichen A bis H haben 45° Abstand, die Ringe den Abstand 1. H3 liegt auf Speiche H und Ring 3, A0 ist die Mitte.",
  task: "Die Aufgabe",
  input: "Eingabe",
  output: "Ausgabe",
  getInput: "Hole die Eingabe",
  downloadInput: "Eingabe herunterladen",
  copyInput: "Eingabe kopieren",
  runProgram: "Starte damit dein Programm",
  starter: "{language}-Vorlage",
  runHelp:
    "Jede Sprache geht, auf deinem eigenen Computer. In einer Vorlage fehlt nur eine Funktion, und die erste Zeile sagt, wie du sie startest.",
  giveOutput: "Füge die Ausgabe ein",
  passed: "Bestandene Fälle",
  case: "Fall {number}",
  failure: "Fehler {number} von {count}",
  bestSoFar: "Dein bisher bestes Ergebnis zählt: {score}.",
  allPassed: "Richtig! Das Programm besteht jeden Fall.",
  outputStarts:
    "Die Ausgabe beginnt erst bei Fall {start}. Ein Terminal behält nur die letzten Zeilen, also schreibe die Ausgabe in eine Datei.",
  outputEnds: "Die Ausgabe endet nach Fall {end} von {count}. Hat das Programm dort abgebrochen?",
  noAnswers:
    "Die Ausgabe enthält zu keinem Fall eine Antwort. Vergleiche sie mit dem Beispiel der Aufgabe.",
  fromOne: "{place} (ab 1 gezählt)",
  copyCase: "Diese Karte kopieren",
  rightJump: "Der Sprung von {spider} nach {fly} hat die Länge {length}.",
  "problem.longer": "Der Rundweg ist zu lang.",
  "problem.undrawn": "Es ist kein Rundweg eingezeichnet.",
  "problem.missing": "Die Ausgabe enthält dazu keine Antwort.",
  "problem.unreadable": "Die Ausgabe lässt sich nicht als Antwort lesen.",
  "problem.no-number": "Das Programm gab „{printed}“ aus, wo eine Zahl wie 4,635 erwartet wird.",
  "problem.wrong": "Das Programm gab {printed} aus.",
  "bug.box":
    "Dein Programm zeichnet ein Rechteck um die Insel. Diagonale Schritte kürzen die Ecken ab.",
  "bug.bay": "Dein Programm folgt der Küste. Ein kürzester Rundweg überquert jede Bucht.",
  "bug.diagonal-one":
    "Dein Programm macht unnötige diagonale Schritte, als zählte jeder 1, wie bei einer Breitensuche. Ein diagonaler Schritt hat die Länge √2.",
  "bug.diagonal-two":
    "Dein Programm kürzt Ecken nicht ab, als zählte ein diagonaler Schritt 2. Er hat die Länge √2, also weniger als zwei gerade Schritte.",
  "bug.radians": "Dein Programm übergibt Grad an cos. Die Funktion erwartet das Bogenmaß.",
  "bug.no-root": "Dein Programm gibt das Quadrat der Länge aus. Zieh die Wurzel.",
  "bug.sign": "Dein Programm addiert den Term 2ab·cos des Winkels. Subtrahiere ihn.",
  "bug.pythagoras":
    "Dein Programm nutzt Pythagoras, was einen rechten Winkel braucht. Nutze den Kosinussatz.",
  "bug.walk": "Dein Programm läuft an den Fäden entlang. Der Sprung ist eine gerade Linie.",
  "bug.rounding": "Dein Programm gibt zu wenige Nachkommastellen aus. Gib mindestens drei aus.",
  otherInput:
    "Das sieht nach der Ausgabe zu einer anderen Eingabe aus. Starte das Programm mit der Eingabe dieser Seite.",
  "source.last-number": "Als Antwort wurde jeweils die letzte Zahl in Zeilen wie „{line}“ gelesen.",
  "source.not-last":
    "Zeilen wie „{other}“ enthalten die richtigen Zahlen, aber es zählt die letzte Zeile zu jedem Fall, etwa „{line}“. Gib die Antwort zuletzt aus.",
  "source.no-number":
    "Die Ausgabe beginnt mit „{line}“ und enthält keine Antwort. Gib zu jedem Punktepaar eine Zahl aus, etwa 4,635.",
  "source.no-map":
    "Die Ausgabe beginnt mit „{line}“ und enthält keine Karte. Gib jede Karte Zeile für Zeile mit eingezeichnetem Rundweg aus.",
  "error.too-much-output":
    "Die Ausgabe ist zu groß: Sie hat mehr als 8 MiB oder 20.000 Zeilen. Läuft das Programm endlos oder gibt es mehr als die Antworten aus?",
  "error.bad-file":
    "Die Datei lässt sich nicht als reiner Text lesen. Wenn es ein Ordner ist, gib die Dateien darin an.",

  "error.bad-count": "Eine Runde hat 1 bis 20 Aufgaben, nicht „{value}“.",
  "error.no-land": "Diese Karte hat kein Land. Verwende „#“ für Land und „.“ für Wasser.",
  "error.broken-list":
    "Die Liste bricht in Zeile {row} ab. Gib eine Liste von Zeilen an und schließe ihre Klammern und Anführungszeichen.",
  "error.several-maps": "In Zeile {row} beginnt eine zweite Karte. Gib nur eine Karte an.",
  "error.doubtful-row":
    "Zeile {row} könnte Land oder eine Überschrift sein. Entferne sie, oder mache sie so lang wie die anderen Zeilen.",
  "error.wrong-size":
    "Die Größenangabe passt nicht zu den Zeilen darunter. Schreibe jede Kartenzeile in eine eigene Zeile oder entferne die Größenangabe.",
  "error.not-text-file":
    "Das ist keine Textdatei. Speichere die Karte als reinen Text oder als CSV.",
  "error.one-line":
    "Eine kurze Zeile ist keine Karte. Schreibe die Zeilen der Karte untereinander.",
  "error.unknown-symbol":
    "„{symbol}“ in Zeile {row}, Spalte {column} ist weder Land noch Wasser. Ersetze es durch eines von beiden.",
  "error.blank-cell":
    "Das Feld in Zeile {row}, Spalte {column} ist leer. Fülle es mit Land oder Wasser.",
  "error.not-text":
    "Die Karte ist in Zeile {row}, Spalte {column} kein lesbarer Text. Speichere sie als reinen Text in UTF-8.",
  "error.ambiguous-symbols":
    "„{first}“ oder „{second}“ könnte Wasser sein: Der Rand ist in Zeile {row}, Spalte {column} nicht eindeutig. Umgib das Land mit Wasser oder verwende „#“ für Land und „.“ für Wasser.",
  "error.too-large": "Die Karte ist zu groß. Es passen {side} Zeilen und {side} Spalten.",
  "error.too-many-bytes": "Die Karte ist zu groß: Sie hat mehr als {size} MiB.",
  "error.bad-point":
    "„{text}“ ist kein Punkt des Netzes. Verwende einen Buchstaben von A bis {radial} und einen Ring von 0 bis {ring}, etwa B1.",
  "error.bad-web": "Ein Netz hat 1 bis 20 Ringe und 3 bis 26 Speichen, in ganzen Zahlen.",
  "error.bad-seed": "Dieser Aufgabencode braucht eine neuere Version von Shortway.",
  "error.bad-attribute": "{name}=„{value}“ ist unbekannt. Verwende eines von: {choices}.",
  "error.bad-step": "step=„{value}“ ist kein Schritt. Verwende eine ganze Zahl ab 1.",
  "error.bad-index":
    "index=„{value}“ ist keiner der kürzesten Rundwege dieser Karte. Sie werden ab 0 gezählt.",
  "error.bad-route":
    "Der Rundweg lässt sich bei „{value}“ nicht lesen. Gib seine Felder als „Zeile,Spalte“ mit Leerzeichen dazwischen an, oder die Karte mit dem Rundweg aus „o“.",
  "error.old-browser":
    "Dieser Browser ist zu alt für das Rätsel. Aktualisiere ihn, oder nimm einen anderen.",
  "error.wasm-unavailable":
    "Dieses Rätsel braucht WebAssembly. Es ist in diesem Browser abgeschaltet, oder der Content-Security-Policy der Seite fehlt 'wasm-unsafe-eval' in script-src.",
};
