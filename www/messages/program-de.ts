import type { program as english } from "./program-en.js";

export const program: typeof english = {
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
  fromOne: "{place} (ab 1 gezählt)",
  copyCase: "Diese Karte kopieren",
  rightJump: "Der Sprung von {spider} nach {fly} hat die Länge {length}.",
  allPassed: "Richtig! Das Programm besteht jeden Fall.",
  outputEnds: "Die Ausgabe endet nach Fall {end} von {count}. Hat das Programm dort abgebrochen?",
  noAnswers:
    "Die Ausgabe enthält zu keinem Fall eine Antwort. Vergleiche sie mit dem Beispiel der Aufgabe.",
  otherInput:
    "Das sieht nach der Ausgabe zu einer anderen Eingabe aus. Starte das Programm mit der Eingabe dieser Seite.",
  "source.no-number":
    "Die Ausgabe beginnt mit „{line}“ und enthält keine Antwort. Gib zu jedem Punktepaar eine Zahl aus, etwa 4,635.",
  "source.no-map":
    "Die Ausgabe beginnt mit „{line}“ und enthält keine Karte. Gib jede Karte Zeile für Zeile mit eingezeichnetem Rundweg aus.",
  outputPart:
    "Vor Fall {start} und nach Fall {end} enthält die Ausgabe keine Antworten. Starte das Programm mit der ganzen Eingabe.",
  outputStarts:
    "Die Ausgabe beginnt erst bei Fall {start}. Stammt sie aus einem Terminal, das nur die letzten Zeilen behält? Dann schreibe sie in eine Datei.",
  "source.last-number": "Die Antworten wurden aus Zeilen wie „{line}“ gelesen.",
  "source.unsure":
    "Es ist nicht sicher, dass deine Antworten gefunden wurden. Als Antworten wurden Zeilen wie „{line}“ gelesen. Gib zu jedem Punktepaar eine Zahl aus und sonst nichts.",
  "source.not-last":
    "Deine Antworten wurden vielleicht falsch gelesen. Zeilen wie „{other}“ enthalten die richtigen Zahlen, aber es zählt die letzte Zahl zu jedem Fall, etwa in „{line}“. Gib die Antwort zuletzt aus.",
  "source.unrecognised":
    "Es ist nicht sicher, dass alle deine Zeichnungen gefunden wurden. Zeilen wie „{line}“ wurden keiner Karte zugeordnet. Gib jede Karte Zeile für Zeile aus, mit #, . und o.",
  "source.cut":
    "console.log von Node hat die Liste nach Fall {end} abgeschnitten. Gib jede Antwort in einer eigenen Zeile aus.",
  "caveatNote.unsure":
    "Von Hand prüfen: Es ist nicht sicher, dass Zeilen wie „{line}“ die Antworten sind.",
  "caveatNote.not-last":
    "Von Hand prüfen: Zeilen wie „{other}“ enthalten die richtigen Zahlen, aber es zählt die letzte Zahl zu jedem Fall, etwa in „{line}“.",
  "caveatNote.unrecognised": "Von Hand prüfen: Zeilen wie „{line}“ wurden keiner Karte zugeordnet.",
  "caveatNote.cut": "console.log von Node hat die Liste nach Fall {end} abgeschnitten.",
  printedToo: "Am Ende der Datei steht, was ausgegeben wurde.",
  printedToCheck:
    "Von Hand prüfen: Am Ende der Datei steht eine Ausgabe, die vielleicht falsch gelesen wurde.",
  "problem.flooded": "Jedes Wasserfeld ist markiert. Markiere nur die Felder des Rundwegs.",
  "problem.longer": "Der Rundweg ist zu lang.",
  "problem.undrawn": "Es ist kein Rundweg eingezeichnet.",
  "problem.missing": "Die Ausgabe enthält dazu keine Antwort.",
  "problem.unreadable": "Die Ausgabe lässt sich nicht als Antwort lesen.",
  "problem.no-number": "Das Programm gab „{printed}“ aus, wo eine Zahl wie 4,635 erwartet wird.",
  "problem.wrong-number": "Das Programm hat eine falsche Zahl ausgegeben.",
  "problem.wrong": "Das Programm gab {printed} aus.",
  "problem.tangled": "Die Zeichnung ist zu verworren, um sie als einen Rundweg zu lesen.",
  "problem.unrecognised":
    "Keine Zeichnung wurde als diese Karte erkannt. Sie muss Land und Größe der Karte behalten und drei Zeichen verwenden.",
  "problem.unsure": "Gelesen wurde „{printed}“, was vielleicht nicht die Antwort ist.",
  "problem.unfound": "Dazu wurde keine Antwort gefunden.",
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
  "bugName.box": "ein Rechteck um die Insel",
  "bugName.bay": "ein Weg entlang der Küste",
  "bugName.diagonal-one": "diagonale Schritte als 1 gezählt",
  "bugName.diagonal-two": "diagonale Schritte als 2 gezählt",
  "bugName.radians": "Grad statt Bogenmaß an cos übergeben",
  "bugName.no-root": "eine fehlende Wurzel",
  "bugName.sign": "das falsche Vorzeichen beim Kosinusterm",
  "bugName.pythagoras": "Pythagoras ohne rechten Winkel",
  "bugName.walk": "der Weg entlang der Fäden",
  "bugName.rounding": "zu wenige Nachkommastellen",
  "error.too-much-output":
    "Die Ausgabe ist zu groß: Sie hat mehr als 8 MiB oder 20.000 Zeilen. Läuft das Programm endlos oder gibt es mehr als die Antworten aus?",
  "error.bad-file":
    "Die Datei lässt sich nicht als reiner Text lesen. Wenn es ein Ordner ist, gib die Dateien darin an.",
};
