import type { teachers as english } from "./teachers-en.js";

export const teachers: typeof english = {
  forTeachers: "Für Lehrkräfte",
  chooseStep: "Wählen",
  handOutStep: "Austeilen",
  resultsStep: "Ergebnisse",
  assignments: "Deine Hausaufgaben",
  handedOut: "Ausgeteilt",
  newAssignment: "Neue Hausaufgabe",
  assignmentTitle: "Titel",
  assignmentLanguage: "Sprache der Klasse",
  assignmentContent: "Inhalt",
  exercises: "Aufgaben",
  route: "Rundweg",
  jump: "Sprung",
  own: "Eigene",
  ownIsland: "Die Insel unter Erkunden",
  ownJump: "Der Sprung unter Erkunden",
  ownChallenge: "Deine eigene Knobelaufgabe",
  exerciseToAdd: "Weitere Aufgabe",
  add: "Hinzufügen",
  earlier: "Aufgabe {number} nach vorn",
  swap: "Aufgabe {number} austauschen",
  remove: "Aufgabe {number} entfernen",
  different: "Für alle verschiedene Aufgaben, außer deinen eigenen",
  programHelp:
    "Die Klasse schreibt ein Programm, und die Seite prüft seine Ausgabe. Ihr letzter Schritt speichert die Ausgabe unter dem eigenen Namen. Du bekommst die Datei und öffnest sie in Schritt 3.",
  copyLink: "Link kopieren",
  tryAsPupil: "So sieht es die Klasse",
  enlarge: "Vergrößern",
  noQrCode: "Dieser Link ist zu lang für einen QR-Code.",
  noAddress:
    "Diese App hat keine Adresse, die deine Klasse erreicht, darum geht der Link nur hier. Lade die Datei dieser App, shortway.html, auf die Website deiner Schule oder einen anderen Webspace und gib oben ihre Adresse ein.",
  course: "Kurs (SCORM)",
  courseHelp: "Für die Moodle-Aktivität „Lernpaket“. Lass die beste Bewertung bei 100.",
  sheetWay: "Auf Papier, mit Lösungen.",
  homeworkFile: "Datei",
  fileWay: "Zum Mailen oder Hochladen. Ein iPhone oder iPad zeigt die Aufgaben nur an.",
  forWebsite: "Für eine Website",
  isStrict:
    "Jede falsche Antwort und jeder Tipp halbiert den Punkt, und eine aufgedeckte Aufgabe bringt keinen. Außer bei deinen eigenen gibt es je eine zweite Chance mit einer neuen Aufgabe.",
  isCopy:
    "Du hattest das schon ausgeteilt, darum stehen deine Änderungen in einer Kopie mit neuem Link. Die frühere Fassung steht in der Liste.",
  noExam:
    "Eine Bewertung im Browser zeigt, wer gearbeitet hat und was schwer war. Sie ist keine Klassenarbeit.",
  noScripts:
    "Diese Vorschau zeigt die Aufgaben nur an. Öffne die Datei zum Lösen im Browser eines Computers.",
  answerOnline: "Oder löse sie online.",
  yoursDiffer: "Dort bekommst du andere derselben Art.",
  handedIn: "Füge ein, was abgegeben wurde, oder einen ganzen Chat",
  openFiles: "Vom Gerät öffnen …",
  staysHere:
    "Du kannst auch Textdateien oder ein Zip auf diese Seite ziehen. Alles bleibt in diesem Browser.",
  pastedOutput: "Eingefügte Ausgabe",
  codesFound: "Gefundene Codes: {count}.",
  steps: "Schritte",
  continue: "Weiter",
  copyForClass: "Für eine andere Klasse kopieren",
  notHandedOut: "Nicht ausgeteilt",
  countHandedIn: "{count} abgegeben",
  areExamples:
    "Die Karten sind Beispiele. Alle bekommen andere Aufgaben derselben Art und Schwierigkeit.",
  ownAreTheSame: "Deine eigenen sind für alle gleich.",
  areTheSame:
    "Alle bekommen diese Aufgaben. Wer sie unter anderem Namen oder im ersten Versuch eines Kurses aufdeckt, hat die Lösungen.",
  isCopyOfStale:
    "Ein anderer Tab hatte diese Hausaufgabe geändert, darum stehen deine Änderungen in einer Kopie. Beide stehen in der Liste.",
  byLink: "Link und QR-Code",
  saveAll: "Alles in einer Datei sichern",
  openSaved: "Gesicherte Datei öffnen",
  storageFullForTeachers:
    "Der Speicher dieses Browsers ist voll, darum bleiben deine letzten Änderungen nicht erhalten. Drücke „Alles in einer Datei sichern“, bevor du gehst, und lösche alte Tabellen, um Platz zu schaffen.",
  storageBlockedForTeachers:
    "Dieser Browser lässt die Seite nichts speichern. Drücke „Alles in einer Datei sichern“, bevor du gehst.",
  noHandIns:
    "Diese Tabelle ist leer. Füge oben die Nachrichten deiner Klasse ein oder scanne die QR-Codes auf ihren Bildschirmen mit deiner Kamera.",
  noOutputs:
    "Diese Tabelle ist leer. Öffne die Dateien, die deine Klasse geschickt hat, oder ein Zip davon.",
  onlyTable:
    "Die Hausaufgabe zu dieser Tabelle ist nicht in diesem Browser. Um sie hier zu drucken oder zu kopieren, öffne eine gesicherte Datei, die sie enthält.",
  table: "Bewertungen",
  isNew: "neu",
  pastedText: "Der eingefügte Text",
  outputsFound: "Gefundene Ausgaben: {count}.",
  newOnes: "Neu: {count}.",
  assignmentsAdded: "Hinzugefügte Hausaufgaben: {count}.",
  otherTables: "Manches kam in andere Tabellen: {list}.",
  leftOut: "Ausgelassen, weil du sie gelöscht hattest: {count}.",
  putBack: "Wieder aufnehmen",
  forOtherInput:
    "Keine Bewertung: Das ist die Ausgabe zu einer anderen Eingabe. Bitte um einen Lauf mit der Eingabe dieser Hausaufgabe.",
  "refused.source":
    "Bewertet wird nicht das Programm, sondern seine Ausgabe. Bitte darum, falls sie fehlt.",
  "refused.document":
    "Ein PDF oder Office-Dokument lässt sich nicht lesen. Kopiere seinen Text und füge ihn hier ein.",
  "refused.picture":
    "Ein Bild lässt sich nicht lesen. Scanne einen QR-Code mit deiner Kamera oder bitte um den Text.",
  "refused.archive":
    "Dieses Archiv lässt sich hier nicht öffnen. Entpacke es und öffne die Dateien darin.",
  "refused.not-text": "Das ist keine Textdatei. Bitte um die Abgabe als reinen Text.",
  "refused.no-code": "Kein Code gefunden. Ein Code beginnt mit SHORTWAY1X.",
  "refused.no-answers":
    "Das enthält keinen Code und zu wenige Antworten für die Ausgabe eines Programms. Es wird nicht bewertet.",
  "refused.input": "Das ist die Eingabe, ohne eine Antwort. Sie wird nicht bewertet.",
  "refused.too-much-output":
    "Das enthält keinen Code und ist für eine Ausgabe zu lang: mehr als 8 MiB oder 20.000 Zeilen.",
  "refused.unknown-assignment":
    "Das sieht wie die Ausgabe eines Programms aus, verrät aber nicht ihre Hausaufgabe. Öffne erst die Hausaufgabe und dann dies noch einmal.",
  "refused.other-assignment":
    "Diese Ausgabe gehört zu einer Hausaufgabe, die dieser Browser nicht hat. Öffne sie dort, wo du die Hausaufgabe erstellt hast.",
  "refused.damaged-file":
    "Diese gesicherte Datei ist abgeschnitten oder verändert, darum wurde nichts übernommen. Sichere sie noch einmal.",
  "refused.newer-file":
    "Diese Datei stammt aus einer neueren Version von Shortway. Öffne sie dort.",
  "refused.too-large":
    "Das ist größer als {textMiB} MiB. Öffne einen Teil davon, etwa die letzten Wochen eines Chats.",
  "refused.zip-too-large":
    "Ein Zip darf {zipMiB} MiB und {files} Dateien haben, mit {textMiB} MiB Text. Entpacke dieses und öffne die Dateien, die du brauchst.",
  "refused.bad-zip":
    "Dieses Zip ist beschädigt oder hat ein Passwort. Entpacke es selbst und öffne die Dateien darin.",
  "refused.empty-zip": "In diesem Zip sind keine Dateien.",
  "refused.unreadable":
    "Das lässt sich nicht lesen. Wenn es ein Ordner ist, öffne die Dateien darin.",
  countInTable: "{count} abgegeben · nur die Tabelle",
  earlierVersion: "{title} (frühere Fassung)",
  hasNewLink:
    "Das ändert den Link und den QR-Code. Wer den früheren hat, kann trotzdem abgeben, und jene Fassung steht dann wieder in der Liste.",
  damagedFound: "Abgeschnitten oder verändert: {count}.",
  inTheirTables: "Alles steht in der Tabelle seiner Hausaufgabe.",
  "refused.nameless-code":
    "Ein Code ist abgeschnitten oder verändert, nicht einmal der Name ist lesbar.",
  damagedCodeOf: "Ein Code von {name} ist abgeschnitten oder verändert.",
  askAgain: "Lass ihn dir noch einmal schicken.",
  hasWholeCode:
    "Ein vollständiger mit diesem Namen steht in der Tabelle, kann aber ein früherer sein.",
  goOver: "Besprich {which}, die am schwersten war.",
  goOverSeveral: "Besprich {which}, die am schwersten waren.",
  exerciseNumber: "Aufgabe {list}",
  exerciseNumbers: "Aufgabe {list}",
  commonMistake:
    "Häufigster erkannter erster Fehler: {mistake} ({pupils} von {count}), in {where}.",
  tiedMistakes:
    "Über alle Aufgaben wurden diese Fehler gleich oft erkannt (je {pupils} von {count}): {list}.",
  flawless: "Alle haben alles im ersten Versuch gelöst.",
  unfinished:
    "Niemand hat falsch geantwortet oder Hilfe genommen, aber zu manchen Aufgaben fehlt die Antwort.",
  programsPass: "Programme, die alle Fälle bestehen: {pupils} von {count}.",
  commonBug: "Häufigster erkannter Fehler: {mistake} ({pupils} von {count}).",
  atFirst: "zuerst: {mistake}",
  tookSecondChance: "zweite Chance",
  sharesWork: "dieselbe Arbeit wie in einer anderen Zeile: korrigierter Name oder Kopie",
  remarks: "Bemerkungen",
  noName: "Ohne Namen",
  columnHelp:
    "Ein Strich heißt: keine Antwort. Ein Klick auf eine Aufgabe zeigt ihre falschen Antworten, ohne Namen.",
  copyTable: "Tabelle kopieren",
  deleteRow: "Diese Zeile löschen",
  deleteTable: "Tabelle löschen",
  deleteForGood: "Endgültig löschen",
  wrongAnswersTo: "Falsche Antworten zu Aufgabe {number}",
  wrongAnswer: "Antwort {number} von {count}. Sie war bei {pupils} von {all} die erste falsche.",
  noWrongAnswers: "Es wurde keine falsche Antwort abgegeben.",
  previous: "Zurück",
  next: "Weiter",
  answer: "Antwort",
  reshapeRules:
    "Markiere die Felder, die du hinzufügst oder wegspülst. Die Insel muss ein Stück bleiben. Die dünnen Linien sind Zäune, die jeder Rundweg erreichen muss.",
  markedCells: "Eine Lösung: die markierten Felder",
  islandRules:
    "Ein Rundweg führt von der Mitte eines Wasserfelds zur nächsten. Ein gerader Schritt hat die Länge 1, ein diagonaler √2. Er darf eine Landecke streifen.",
};
