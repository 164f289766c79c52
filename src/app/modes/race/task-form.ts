import { hashSecret } from '../../../records/seal.js';
import type { Task } from '../../../store/model/race.js';

// A form may be open while someone else edits its task. Its id has no room for what it showed, so it carries a mark of
// each field, by which the fields that were left alone can be told.

type Fields = Readonly<Record<string, string>>;

const NAMES = ['title', 'text', 'picture', 'count'] as const;

const markOf = (value: string | number = '') => hashSecret(String(value).trim()).slice(0, 6);

export const marksOf = (task: Task | undefined): string => NAMES.map((name) => markOf(task?.[name])).join('.');

/** What was typed, with the task's present value in each field that was not touched. An emptied form stays empty. */
export function withNewerEdits(typed: Fields, marks: string | undefined, present: Task | undefined): Fields {
  const wasEmptied = marks !== marksOf(undefined) && !(typed.title || typed.text || typed.picture);
  if (marks === undefined || wasEmptied) return typed;
  const shown = marks.split('.');
  const untouched = NAMES.filter((name, index) => markOf(typed[name]) === shown[index]);
  return { ...typed, ...Object.fromEntries(untouched.map((name) => [name, String(present?.[name] ?? '')])) };
}
