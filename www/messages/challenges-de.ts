import type { challenges as english } from "./challenges-en.js";

export const challenges: typeof english = {
  right: "Richtig!",
  earned: "Du hast {share} des Punktes erreicht.",
  worth: "Eine richtige Antwort bringt {share}. Jede falsche Antwort und jeder Tipp halbiert das.",
  outdone: "Diese Aufgabe kann deine {share} nicht mehr übertreffen. Du behältst sie.",
  lastChance: "Zweite und letzte Chance.",
  notShortest: "Das ist kein kürzester Rundweg.",
  "answer.wrong": "Das ist nicht die Länge des Sprungs.",
  "cells.1": "ein Feld",
  "cells.2": "zwei Felder",
  "cells.3": "drei Felder",
  growTask: "Füge {cells} Land hinzu, sodass der kürzeste Rundweg {target} lang ist.",
  stormTask: "Spüle {cells} weg, sodass der kürzeste Rundweg nur noch {target} lang ist.",
  growHelp: "Klicke auf Wasser. Die Insel muss zusammenhängen.",
  growTouch: "Tippe auf Wasser. Die Insel muss zusammenhängen.",
  stormHelp: "Klicke auf Land. Die Insel muss zusammenhängen.",
  stormTouch: "Tippe auf Land. Die Insel muss zusammenhängen.",
  markKeys: "Pfeile bewegen, Leertaste ändert ein Feld oder nimmt das zurück, Eingabe prüft.",
  moveCellHelp: "Klicke auf ein anderes Feld, um das letzte zu versetzen.",
  moveCellTouch: "Tippe auf ein anderes Feld, um das letzte zu versetzen.",
  goal: "Ziel",
  routeNow: "Jetzt",
  routeBefore: "Vorher",
  "effect.longer": "Letztes Feld: um {change} länger.",
  "effect.shorter": "Letztes Feld: um {change} kürzer.",
  "effect.same": "Letztes Feld: Die Länge bleibt.",
  cellsLeft: "Übrige Felder: {left}.",
  fenceRules:
    "Die dünnen Linien sind acht Zäune um das Land. Jeder Rundweg muss sie alle erreichen.",
  fencesBefore: "Die dünnen Linien sind acht Zäune um das Land, wie es am Anfang war.",
  growHint:
    "Nur die acht Zäune bestimmen die Länge. Neues Land ändert sie nur, wenn es einen Zaun hinausschiebt.",
  stormHint:
    "Nur die acht Zäune bestimmen die Länge. Ein Zaun rückt nach, sobald alles Land weg ist, das ihn aufhält.",
  fenceHint:
    "Rückt ein gerader Zaun eine Linie weiter, ändert sich die Länge um 2√2 − 2, bei einem diagonalen um 2 − √2.",
  movesHint:
    "Suche Felder, die gerade Zäune {straight}-mal und diagonale {diagonal}-mal verschieben.",
  fenceReason: "Verschiebungen der Zäune: {straight} gerade, {diagonal} diagonal. Also {sum}.",
  reshapeWrong: "Das ergibt nicht die gesuchte Länge.",
  reshapeUnfinished: "Verwende zuerst alle Felder. Übrige Felder: {left}.",
  "refusal.not-water": "Das ist schon Land. Wähle Wasser.",
  "refusal.not-land": "Das ist schon Wasser. Wähle Land.",
  "refusal.border": "Der Rand muss Wasser bleiben, damit der Rundweg vorbeikommt.",
  "refusal.apart":
    "Neues Land muss mit einer Seite an die Insel grenzen, direkt oder über anderes neues Land.",
  "refusal.splits": "Das teilt die Insel. Der Rest muss über seine Seiten zusammenhängen.",
  webWithoutFly: "Netz mit der Spinne auf {spider}",
  findRingTask:
    "Von {spider} ist der Sprung zur Fliege {length} lang. Wo auf Ring {clue} kann sie sitzen?",
  findRadialTask:
    "Von {spider} ist der Sprung zur Fliege {length} lang. Wo auf Speiche {clue} kann sie sitzen?",
  findRules: "Ringabstand 1, Winkel zwischen den Speichen {spacing}.",
  findHelp: "Klicke jeden passenden Punkt an, dann Prüfen.",
  findTouch: "Tippe jeden passenden Punkt an, dann Prüfen.",
  findKeys: "Pfeile folgen der hervorgehobenen Linie. Leertaste markiert, Eingabe prüft.",
  findOnRing: "Die Fliege sitzt auf Ring {clue}. Wähle einen Punkt auf der hervorgehobenen Linie.",
  findOnRadial:
    "Die Fliege sitzt auf Speiche {clue}. Wähle einen Punkt auf der hervorgehobenen Linie.",
  marked: "Markiert: {list}",
  noneMarked: "Noch ist kein Punkt markiert.",
  "find.right": "Richtig! Woanders kann die Fliege nicht sitzen.",
  "find.unfinished": "Markiere zuerst einen Punkt.",
  "find.off-clue":
    "{point} liegt nicht auf der hervorgehobenen Linie. Wähle ihn noch einmal, um die Markierung zu entfernen.",
  "find.distance": "Der Sprung nach {point} ist {length} lang, dort sitzt die Fliege also nicht.",
  "find.one-more": "Das passt, und ein weiterer Punkt passt auch.",
  "find.more": "Das passt, und {count} weitere Punkte passen auch.",
  "find.wrong": "Das sind nicht genau die passenden Punkte.",
  findRingHint:
    "Du kennst alle drei Seiten des Dreiecks mit der Mitte. Bestimme dort den Winkel {angle}. Er kann nach beiden Seiten gehen.",
  findRadialHint:
    "Du kennst zwei Seiten des Dreiecks mit der Mitte und den Winkel dort. Bestimme den Ring b. Es kann zwei geben.",
  findLawHint: "Wende den Kosinussatz rückwärts an und löse:",
  findTryRings: "Die Länge ist gerundet. Setze darum jeden Ring b in den Kosinussatz ein:",
  findTryAngles:
    "Die Länge ist gerundet. Setze darum jeden Winkel {angle} zwischen zwei Speichen in den Kosinussatz ein:",
  findLineHint:
    "Spinne, Fliege und Mitte liegen auf einer Geraden. Addiere oder subtrahiere also die Ringnummern.",
  findCircleHint:
    "Alle Punkte im Abstand {length} von der Spinne liegen auf dem gestrichelten Kreis. Rechne nahe Punkte nach.",
  firstWrong: "Erste falsche Antwort: {answer}",
  laterWrong: "Später: {list}",
  "error.too-much-land":
    "Diese Insel hat {land} Felder, eine Knobelaufgabe darf höchstens {most} haben.",
  "error.not-one-piece":
    "Eine Knobelaufgabe braucht eine Insel, deren Felder über ihre Seiten zusammenhängen.",
  "error.no-storm":
    "Kein Sturm mit so wenigen Feldern verkürzt diesen Rundweg und lässt eine Insel übrig. Gib der Insel eine vorstehende Spitze.",
  "error.no-growth":
    "Hier ist kein Platz für Land, das den Rundweg ändert. Gib der Karte mehr Meer.",
  "error.bad-target": "target=„{value}“ ist keine Länge. Schreibe sie wie 2 + 11√2 oder 4.64.",
  "error.no-way-to-target":
    "Mit so vielen neuen Feldern ergibt sich nie genau die Länge {value}. Lass target weg, dann wird eine gewählt.",
  "error.bad-clue": "clue=„{value}“ ist weder ein Ring noch eine Speiche dieses Netzes.",
  "error.no-fly": "Kein Punkt auf {clue} hat den Abstand {value} von der Spinne.",
};
