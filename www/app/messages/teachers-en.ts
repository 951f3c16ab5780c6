/** The texts of the teachers' page. */
export const teachers = {
  forTeachers: "For teachers",
  chooseStep: "Choose",
  handOutStep: "Hand out",
  resultsStep: "See how it went",
  assignments: "Your assignments",
  handedOut: "Handed out",
  newAssignment: "New assignment",
  assignmentTitle: "Title",
  assignmentLanguage: "Pupils read it in",
  assignmentContent: "Content",
  exercises: "Exercises",
  route: "Route",
  jump: "Jump",
  own: "Your own",
  ownIsland: "The island in Explore",
  ownJump: "The jump in Explore",
  ownChallenge: "Your own challenge",
  exerciseToAdd: "Another exercise",
  add: "Add",
  earlier: "Move exercise {number} earlier",
  swap: "Swap exercise {number} for another",
  remove: "Remove exercise {number}",
  different: "Different exercises for each pupil, except your own",
  programHelp:
    "Pupils write a program, and the page marks its output. Its last step saves that output under their name. They send you the file, and you open it in step 3.",
  copyLink: "Copy Link",
  tryAsPupil: "See it as a pupil",
  enlarge: "Enlarge",
  noQrCode: "This link is too long for a QR code.",
  noAddress:
    "This app has no address that pupils can reach, so the link works only here. Upload this app’s file, shortway.html, to your school’s website or any web space, and enter its address above.",
  course: "Course (SCORM)",
  courseHelp: "For Moodle’s activity “SCORM package”. Leave the maximum grade at 100.",
  sheetWay: "On paper, with its key.",
  homeworkFile: "File",
  fileWay: "To mail or upload. An iPhone or iPad only shows the exercises.",
  forWebsite: "For a website",
  isStrict:
    "Each wrong answer and each hint halves a point, and a revealed exercise earns none. Each exercise but your own gives one second chance, with a new one.",
  isCopy:
    "You had handed this out, so your changes are in a copy with a new link. The earlier version is in the list.",
  noExam: "Marking in a browser shows who worked and what was hard. It is no exam.",
  noScripts:
    "This preview only shows the exercises. To answer them, open this file in a browser on a computer.",
  answerOnline: "Or answer them online.",
  yoursDiffer: "There you get other ones of the same kind.",
  handedIn: "Paste what your pupils handed in, or a whole chat",
  openFiles: "Open from disk…",
  staysHere:
    "You can also drop text files or a zip on this page. Everything stays in this browser.",
  pastedOutput: "Pasted output",
  codesFound: "Codes found: {count}.",
  steps: "Steps",
  continue: "Continue",
  copyForClass: "Copy for another class",
  notHandedOut: "Not handed out",
  countHandedIn: "{count} handed in",
  areExamples:
    "The cards are examples. Each pupil gets other exercises of the same kind and difficulty.",
  ownAreTheSame: "Your own are the same for all.",
  areTheSame:
    "All pupils get these. Whoever reveals them under another name, or in a first attempt in a course, has the answers.",
  isCopyOfStale:
    "Another tab had changed this assignment, so your changes are in a copy. Both are in the list.",
  byLink: "Link and QR code",
  saveAll: "Save all to a file",
  openSaved: "Open a saved file",
  storageFullForTeachers:
    "This browser’s storage is full, so your latest changes are not being kept. Press “Save all to a file” before you leave, and delete old tables to make room.",
  storageBlockedForTeachers:
    "This browser does not let the page keep your work. Press “Save all to a file” before you leave.",
  noHandIns:
    "This table is empty. Paste your pupils’ messages above, or scan the QR codes on their screens with your camera.",
  noOutputs: "This table is empty. Open the files that your pupils sent, or a zip of them.",
  onlyTable:
    "The assignment of this table is not in this browser. To print or copy it here, open a saved file that has it.",
  table: "Marks",
  isNew: "new",
  pastedText: "The pasted text",
  outputsFound: "Outputs found: {count}.",
  newOnes: "New: {count}.",
  assignmentsAdded: "Assignments added: {count}.",
  otherTables: "Some went to other tables: {list}.",
  leftOut: "Left out, since you had deleted them: {count}.",
  putBack: "Put them back",
  forOtherInput:
    "No mark: this is the output for another input. Ask for a run on this assignment’s input.",
  "refused.source": "A program is not marked, only its output. Ask for that if it is missing.",
  "refused.document":
    "A PDF or an office document cannot be read. Copy its text and paste it here.",
  "refused.picture":
    "A picture cannot be read. Scan a QR code with your camera, or ask for the text.",
  "refused.archive": "This archive cannot be opened here. Unpack it, and open the files in it.",
  "refused.not-text": "This is no text file. Ask for the hand-in as plain text.",
  "refused.no-code": "No code was found. A code starts with SHORTWAY1X.",
  "refused.no-answers":
    "This has no code, and too few answers to be a program’s output. It is not marked.",
  "refused.input": "This is the input, with no answer in it. It is not marked.",
  "refused.too-much-output":
    "This has no code, and is too long for an output: more than 8 MiB or 20,000 lines.",
  "refused.unknown-assignment":
    "This looks like a program’s output, but nothing shows which assignment it is for. Open that assignment first, and then this again.",
  "refused.other-assignment":
    "This output was saved for an assignment that this browser does not have. Open it where you made the assignment.",
  "refused.damaged-file":
    "This saved file is cut off or changed, so nothing was taken from it. Save it again.",
  "refused.newer-file": "This file was saved with a later release of Shortway. Open it there.",
  "refused.too-large":
    "This is larger than {textMiB} MiB. Open a part of it, such as the last weeks of a chat.",
  "refused.zip-too-large":
    "A zip may have {zipMiB} MiB and {files} files, with {textMiB} MiB of text. Unpack this one, and open the files that you need.",
  "refused.bad-zip":
    "This zip is damaged or has a password. Unpack it yourself, and open the files in it.",
  "refused.empty-zip": "This zip has no files in it.",
  "refused.unreadable": "This cannot be read. If it is a folder, open the files in it.",
  countInTable: "{count} handed in · only the table",
  earlierVersion: "{title} (earlier version)",
  hasNewLink:
    "This changes the link and the QR code. Whoever has the earlier one can still hand in, and that version is then listed again.",
  damagedFound: "Cut off or changed: {count}.",
  inTheirTables: "Each is in the table of its assignment.",
  "refused.nameless-code": "A code is cut off or changed, and not even its name can be read.",
  damagedCodeOf: "A code from {name} is cut off or changed.",
  askAgain: "Ask for it again.",
  hasWholeCode: "A whole one with this name is in the table, but it may be an earlier one.",
  goOver: "Go over {which}, which was the hardest.",
  goOverSeveral: "Go over {which}, which were the hardest.",
  exerciseNumber: "exercise {list}",
  exerciseNumbers: "exercises {list}",
  commonMistake:
    "The commonest recognised first mistake is {mistake} ({pupils} of {count}), in {where}.",
  tiedMistakes:
    "In the whole assignment, these mistakes were recognised equally often ({pupils} of {count} each): {list}.",
  flawless: "Everybody solved everything at the first try.",
  unfinished: "Nobody gave a wrong answer or took help, but some exercises have no answer.",
  programsPass: "Programs that pass every case: {pupils} of {count}.",
  commonBug: "The commonest recognised mistake is {mistake} ({pupils} of {count}).",
  atFirst: "at first {mistake}",
  tookSecondChance: "second chance",
  sharesWork: "same work as another row: a corrected name, or a copy",
  remarks: "Remarks",
  noName: "No name",
  columnHelp: "A dash means no answer. Press an exercise to show its wrong answers, without names.",
  copyTable: "Copy the table",
  deleteRow: "Delete this row",
  deleteTable: "Delete the table",
  deleteForGood: "Delete it for good",
  wrongAnswersTo: "Wrong answers to exercise {number}",
  wrongAnswer: "Answer {number} of {count}. It was the first wrong answer of {pupils} of {all}.",
  noWrongAnswers: "No wrong answer was handed in.",
  previous: "Previous",
  next: "Next",
  answer: "Answer",
  reshapeRules:
    "Mark the cells that you add or wash away. The island has to stay in one piece. The thin lines are fences that every route has to reach.",
  markedCells: "One answer: the marked cells",
  islandRules:
    "A route goes from the middle of one water cell to the next. A straight step has length 1. A diagonal step has length √2, and may pass a corner of land.",
};
