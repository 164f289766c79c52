import { parse } from 'node:path';
import { decodeText } from '../boards/decode.js';
import { LIMITS } from '../boards/design.js';
import { likeliestOf } from '../boards/files/likeliest.js';
import { FILE_LIMITS } from '../boards/files/limits.js';
import type { Sheet } from '../boards/files/model.js';
import { remarksOnSheet } from '../boards/files/remarks.js';
import { isContainer } from '../boards/files/signature.js';
import { readDesign } from '../boards/read.js';
import type { Reading } from '../boards/reading.js';
import type { Course } from '../engine/move.js';
import { fileProblemInWords } from '../views/boards/file-findings.js';
import { remarkInWords } from '../views/boards/findings.js';
import { readBytes, tooBig } from './files.js';
import { Problem } from './problem.js';

/** A text file, or the likeliest sheet of a workbook or a zip. Which that is goes to stderr. */
export async function readBoardFile(path: string, play: Omit<Course, 'board'>): Promise<Reading> {
  const bytes = readBytes(path, FILE_LIMITS.bytes);
  const { name } = parse(path);
  if (!isContainer(bytes)) {
    if (bytes.length > LIMITS.bytes) throw tooBig(path, LIMITS.bytes);
    return readDesign(decodeText(bytes), play, name);
  }
  const opened = await (await import('../boards/files/open.js')).openFile(bytes);
  if ('cause' in opened) throw new Problem(fileProblemInWords(opened));
  const files = [...opened.pictures.keys()];
  const chosen = likeliestOf(opened.sheets, play, files);
  for (const remark of remarksOnSheet(opened, chosen)) console.error(remarkInWords(remark));
  const { text, byRows } = opened.sheets[chosen] as Sheet;
  return readDesign(text, play, name, { byRows, files });
}
