// kurs_site/progress.py writes `outline` ahead of the scripts. docs/progress.md describes the records.
declare const outline: CoursePage[];

interface CoursePage {
  name: string;
  url: string;
  title: string;
  lesson: boolean;
  exercises: { anchor: string; title: string; source: string }[];
  questions: QuizQuestion[];
}
interface QuizQuestion { id: string; anchor: string; title: string; options: string[]; right: string }

interface CodeEdit { original: string; occurrence: number; of: number; code: string }
interface QuizAttempt { started: number; answers: Record<string, string> }

interface WorkRecords {
  edits: { edits: CodeEdit[] };
  drafts: { edits: CodeEdit[] };
  read: { paragraphs: string[]; percent: number; done: boolean };
  place: { section: string; heading: string; block: number; time: number };
  solved: { exercises: string[] };
  quiz: { attempts: QuizAttempt[] };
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
