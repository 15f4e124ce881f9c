// kurs_site/progress.py writes `outline` ahead of the scripts. docs/progress.md describes the records.
declare const outline: CoursePage[];

interface CoursePage {
  name: string;
  url: string;
  title: string;
  lesson: boolean;
  exercises: { anchor: string; title: string; source: string }[];
  questions: QuizQuestion[];
  puzzles: { anchor: string; title: string }[];
}
interface QuizQuestion { id: string; anchor: string; title: string; options: string[]; right: string }

interface CodeEdit { original: string; occurrence: number; of: number; code: string }
interface QuizAttempt { started: number; answers: Record<string, string> }

/** A measurement or a submission. `code` is null for "nothing helps"; `hints` and `revealed` are the help had by then. */
interface HuntTry {
  time: number;
  seed: string;
  code: string | null;
  submitted: boolean;
  solved: boolean;
  words: string;
  hints: number;
  revealed: boolean;
}
interface HuntPuzzle { id: string; code: string; shelved: string[]; hints: number; revealed: boolean; tries: HuntTry[] }

/** What progress/hunt.js lends to the hunt's own bundle. */
interface HuntWork {
  of: (id: string) => HuntPuzzle;
  change: (id: string, change: (old: HuntPuzzle) => Partial<HuntPuzzle>) => void;
  watch: (watcher: (elsewhere: boolean) => void) => void;
  visit: (id: string) => void;
  lastVisited: () => string;
}
interface Window { huntWork: HuntWork }

type Study = import("../atolye/study.js").Study;

interface WorkRecords {
  edits: { edits: CodeEdit[] };
  drafts: { edits: CodeEdit[] };
  read: { paragraphs: string[]; percent: number; done: boolean };
  place: { section: string; heading: string; block: number; time: number };
  solved: { exercises: string[] };
  quiz: { attempts: QuizAttempt[] };
  hunt: { puzzles: HuntPuzzle[] };
  atolye: { studies: Study[] };
}
type WorkKind = keyof WorkRecords;
/** Somebody's work: this browser's, or a file's. */
type Work = <K extends WorkKind>(kind: K, page: string) => WorkRecords[K];

interface WorkFile {
  name: string;
  saved: Date;
  records: Map<string, any>;
  /** How many records are of kinds that this site doesn't know. */
  unknown: number;
}
