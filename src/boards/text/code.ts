// Lists that were copied out of a program. Their literals are nearly YAML, so they are rewritten as that.

const DECLARATION = String.raw`^[\w $.,:<>[\]*&]{1,80}(?:=|<-) {0,9}(?:new\s|[\w.!]{0,30}[([{])`;
const STATEMENT = String.raw`^(?:export |const |let |var |final |static ).{1,80}=|^(?:#include|import [\w.*]+;?$|def \w+\()`;
const CODE_LINE = new RegExp(`${DECLARATION}|${STATEMENT}|\\w\\.\\w+\\(.{0,80}\\);?$|\\] ?= ?\\d|(?:\\{|\\);)$`);

export function looksLikeCode(text: string): boolean {
  const worded = text
    .split('\n')
    .map((line) => line.replace(/(?:^|\s)(?:\/\/|# ).*/, '').trim())
    .filter((line) => /[a-z]/i.test(line));
  const isCode = worded.map((line) => CODE_LINE.test(line));
  return isCode[0] === true || isCode.filter(Boolean).length > worded.length / 3;
}

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const STRING_OR_COMMENT = new RegExp(String.raw`(${STRING})|\/\*[^*]*\*\/|(?:\/\/|#).*`, 'g');
const STRING_OR_MARK = new RegExp(`${STRING}|=>|[:()[\\]{}]`, 'g');
/** `ladders.put(4, 14)` and `ladders[4] = 14`. */
const ENTRY = /\b(\w{1,60})(?:\.(?:put|set|add)\((\d+), *(\d+)\)|\[(\d+)\] *= *(\d+))/g;
/** The brackets of a type, as in `int[2][2]`. */
const DIMENSIONS = /(?<=[\w\]])\[\w{0,9}\]/g;
const ASSIGNMENT = new RegExp(
  String.raw`\b([A-Za-z_]\w{0,60})(?:: [^=\n]{1,60})? {0,9}(?::?=|<-|:) {0,9}(?:(\d+|${STRING})|(?:new )?[\w.<>!]{0,40} {0,9}(?=[([{]))`,
  'g',
);

/** Each assignment as a key and its value, on the line where it stood. Or the line of a number that is in none. */
export function convertCode(text: string): string | { unreadableLine: number } {
  const source = text
    .replace(STRING_OR_COMMENT, (match, string) => string ?? keepBreaks(match))
    .replace(ENTRY, '$1 = [[$2$4, $3$5]]')
    .replace(DIMENSIONS, '');
  const findLine = (offset: number) => ({ unreadableLine: source.slice(0, offset).split('\n').length });
  let [yaml, end] = ['', 0];
  for (const { 0: head, 1: name, 2: scalar, index } of source.matchAll(ASSIGNMENT)) {
    if (index < end) continue;
    const stray = source.slice(end, index).search(/\b\d/);
    if (stray >= 0) return findLine(end + stray);
    const literal = scalar ? { yaml: scalar, length: 0 } : convertLiteral(source.slice(index + head.length));
    if (!literal) return findLine(index);
    yaml += `${keepBreaks(source.slice(end, index))} "${name}": ${literal.yaml},`;
    end = index + head.length + literal.length;
  }
  const stray = source.slice(end).search(/\b\d/);
  return stray >= 0 || yaml === '' ? findLine(end + Math.max(0, stray)) : `{${yaml}}`;
}

const keepBreaks = (text: string) => text.replace(/[^\n]+/g, '');

/** Converts the bracketed literal that `source` begins with. Tuples, and braces that hold no keys, become lists. */
function convertLiteral(source: string): { yaml: string; length: number } | undefined {
  let depth = 0;
  for (const { 0: mark, index } of source.matchAll(STRING_OR_MARK)) {
    depth += Number('([{'.includes(mark)) - Number(')]}'.includes(mark));
    if (depth > 0) continue;
    const literal = source.slice(0, index + 1);
    const [open, close] = /:|=>/.test(literal) ? '{}' : '[]';
    const marks: Record<string, string | undefined> = {
      '(': '[',
      ')': ']',
      '{': open,
      '}': close,
      ':': ': ',
      '=>': ': ',
    };
    return { yaml: literal.replace(STRING_OR_MARK, (one) => marks[one] ?? one), length: literal.length };
  }
  return undefined;
}
