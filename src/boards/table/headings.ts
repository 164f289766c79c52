import type { SquareKind } from '../../engine/square.js';
import type { ColumnUse } from '../reading.js';
import { translateHeading } from '../translate.js';
import { parseKindInProse } from '../words.js';

// What a column's heading says. It must match as a whole: one unknown word, as in "Minutes to finish" or "Description
// (staff only)", and it says nothing.

const PLACE = '(?:square|tile|cell|space|field|spot|position|pos)s?';
const TASK = '(?:task|challenge|objective|goal|quest|mission|prompt|activity|activities|question|riddle|to ?do)s?';
const THING = '(?:item|book|boss|drop|card|step)s?';
const OWNER = `(?:(?:${PLACE}|${TASK}|${THING}) )?`;
const NUMBER = '(?:#|no|nr|num|number|id|index)';
const COUNTABLE = '(?:count|quantity|qty|amount|amt|number|times|(?:drop|item|kill|proof|submission|completion)s?)';
const MOVE = '(?:go|goe|move|jump|lead|send|climb|warp|effect|action)s?';
const PICTURE = '(?:picture|image|img|pic|photo|icon|thumbnail)s?';
const toEnd = (words: string) => `(?:${words})s?(?: at| on)?(?: ${PLACE})?(?: ${NUMBER})?`;

/**
 * For each use, its headings from the plainest down. Of several columns that could have a use, the plainest gets it.
 * Those marked `ambiguous` often head something else, so `columns.ts` asks more of their cells.
 */
const HEADINGS = [
  { use: 'square', words: `(?:board )?(?:square|tile)s?(?: ${NUMBER}| position)?` },
  { use: 'square', words: `(?:board )?${PLACE}(?: ${NUMBER})?` },
  { use: 'square', words: `(?:${TASK} |step |day )?(?:#|no|nr|num|number)`, ambiguous: true },
  { use: 'square', words: `steps?|(?:${TASK} |step )?id`, ambiguous: true },
  { use: 'square', words: 'index|order|day', ambiguous: true },

  { use: 'title', words: `(?:(?:${PLACE}|${TASK}) )?title|(?:${PLACE}|${TASK}) (?:name|label)s?` },
  { use: 'title', words: 'tasks?' },
  { use: 'title', words: `(?:${PLACE} |${THING} )?${TASK}(?: ${TASK})?` },
  { use: 'title', words: `names?|${THING} (?:name|title)`, ambiguous: true },
  { use: 'title', words: `labels?|what|${THING}`, ambiguous: true },
  { use: 'title', words: '(?:square|tile)s?', ambiguous: true },

  { use: 'text', words: `${OWNER}(?:description|desc|text)s?` },
  { use: 'text', words: `${OWNER}(?:details?|instructions?|requirements?)|(?:${PLACE}|${TASK}) (?:info|rules)` },

  { use: 'picture', words: `${OWNER}(?:picture|image|img)s?(?: (?:link|url|file|filename|path|name))?` },
  { use: 'picture', words: `${OWNER}${PICTURE}(?: (?:link|url|file|filename|path|name))?` },
  { use: 'picture', words: '(?:task )?(?:link|url)', ambiguous: true },

  { use: 'count', words: '(?:task |item |completion )?(?:count|counter|quantity|qty)|how many' },
  { use: 'count', words: `amount|amt|times|(?:${COUNTABLE} )?(?:needed|required)` },

  { use: 'stop', words: `(?:(?:must|required|mandatory|forced|hard) )?(?:stop|check ?point)s?(?: ${PLACE}| here)?` },
  { use: 'stop', words: `must (?:hit|do|land)|(?:required|mandatory|compulsory)(?: ${PLACE})?` },

  { use: 'kind', words: `(?:${PLACE} |${MOVE} )?(?:kind|type)` },
  { use: 'kind', words: `(?:${PLACE} )?(?:special|effect|element|what|item)` },
  { use: 'next', words: `next(?: ${PLACE})?(?: ${NUMBER}| s)?|(?:path|fork|branch|branche)s?(?: to)?` },
  { use: 'spot', words: '(?:art )?spots?' },
  { use: 'turns', words: 'turns?|misses' },
  { use: 'points', words: `${OWNER}(?:points?|pts)(?: value)?` },
  { use: 'reward', words: `${OWNER}rewards?|power ?ups?` },
  { use: 'choose', words: `choose|${TASK} (?:needed|required)` },
  { use: 'pool', words: `(?:${TASK} )?pools?` },
  { use: 'draw', words: `draws?|${TASK} drawn` },
  { use: 'note', words: '(?:public|landing|players?) (?:note|message)s?|(?:note|message)s? for players' },

  { use: 'from', words: `(?:${MOVE} )?${toEnd('from|start|begin|source|src|origin|at|head|mouth|bottom|foot|base')}` },
  {
    use: 'jump',
    words: `${MOVE} ?(?:to|target|dest|destination)(?: ${PLACE})?|jumps?|(?:target|destination) ${PLACE}`,
  },
  { use: 'jump', words: toEnd('to|end|dest|destination|tail|top|target|finish|stop'), ambiguous: true },
  { use: 'jump', words: `(?:${PLACE} )?(?:move|movement|effect|action|special)s?`, ambiguous: true },
] satisfies { use: ColumnUse; words: string; ambiguous?: true }[];

const PATTERNS = HEADINGS.map(({ use, words, ambiguous = false }, rank) => ({
  meaning: { use, rank, ambiguous },
  pattern: new RegExp(`^(?:${words})$`),
}));

/** Words that mark a heading as one, though a board has no place for what it heads, or players must not see it. */
const UNRELATED =
  /\b(point|score|xp|tier|level|difficulty|category|reward|prize|date|week|done|completed|status|team|player|author|colou?r|answer|solution|mod|moderator|admin|staff|internal|private|secret)s?\b/;
/** As often for the organisers as for the players. */
const NOTES = /^(note|comment|remark|hint|message)s?$/;

const HOW_TO_FILL_IN = /\b(?:yes|y|true)\W+(?:or )?(?:no|n|false)\b|\((?:optional|if any)\)/gi;

export interface Meaning {
  readonly use: ColumnUse;
  /** The lower, the plainer. */
  readonly rank: number;
  readonly ambiguous: boolean;
}

export interface Heading {
  /** In lower-case English, without the words for kinds of square. */
  readonly words: string;
  /** The uses that it may stand for. */
  readonly meanings: readonly Meaning[];
  /** As in "Snake head". Under "Snake or ladder" there is none, and each jump's direction decides. */
  readonly kind: SquareKind | undefined;
  /** It speaks of ladders, snakes or teleports. */
  readonly namesJump: boolean;
  readonly isUnrelated: boolean;
  readonly isNotes: boolean;
  /** It may sort the tasks into groups, as "Difficulty" does. */
  readonly isGrouping: boolean;
}

/** `before` is the heading to its left, which tells a Spanish "A" from a letter. */
export function parseHeading(text: string, before?: string): Heading {
  const typed = text.slice(0, 80).normalize('NFKC').replaceAll('_', ' ').replace(HOW_TO_FILL_IN, '');
  const english = translateHeading(typed, before)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(HOW_TO_FILL_IN, '')
    .replace(/\b(?:of|the|is|or|and)\b/g, ' ');
  // "Nombre" is a Spanish name and a French count.
  const [english1 = '', english2] = ['$1', '$2'].map((one) => english.replace(/(name|number)\/(count)/, one));
  const toWords = (phrase = '') => phrase.match(/[\p{L}\d]+|#|[🪜🐍]/gu) ?? [];
  const toKind = (word: string) => (word.length > 1 ? parseKindInProse(word) : undefined);
  const [kind, otherKind] = new Set(toWords(english).flatMap((word) => toKind(word) ?? []));
  const namesJump = /\b(?:ladder|snake|chute|teleport)|[🪜🐍]/u.test(english);
  const [words = [], otherWords = []] = [english1, english2].map((one) => toWords(one).filter((word) => !toKind(word)));
  // Other languages say "description of the task".
  const phrases = [words, otherWords, words.toReversed()].map((list) => list.join(' '));
  const meanings = PATTERNS.filter(({ pattern }) => phrases.some((phrase) => pattern.test(phrase))).map(
    ({ meaning }) => meaning,
  );
  return {
    words: words.join(' '),
    meanings: kind ? adjustForKind(meanings, words.length === 0 && namesJump) : meanings,
    kind: otherKind ? undefined : kind,
    namesJump,
    isUnrelated: UNRELATED.test(english),
    isNotes: NOTES.test(english),
    isGrouping: /\b(tier|level|difficulty|category)s?\b/.test(english),
  };
}

/** "Ladder" alone heads where it leads, and "Ladder square" where it starts. "Ladder name" heads no task. */
function adjustForKind(meanings: readonly Meaning[], isBare: boolean): Meaning[] {
  if (isBare) return [{ use: 'jump', rank: 0, ambiguous: true }];
  return meanings.flatMap((meaning): Meaning[] => {
    if (meaning.use === 'square') return meaning.ambiguous ? [] : [{ ...meaning, use: 'from' }];
    return ['from', 'jump', 'turns', 'kind'].includes(meaning.use) ? [{ ...meaning, ambiguous: false }] : [];
  });
}

export const findMeaning = ({ meanings }: Heading, use: ColumnUse): Meaning | undefined =>
  meanings.find((meaning) => meaning.use === use);

/** Which start goes with which end, where a row holds a ladder and a snake side by side. */
export function getPairing({ kind, words }: Heading): SquareKind | undefined {
  if (kind) return kind;
  if (/^(head|mouth|tail)/.test(words)) return 'snake';
  return isByHeight({ words }) ? 'ladder' : undefined;
}

/** A ladder starts at its bottom, but a snake at its top. */
export const isByHeight = ({ words }: Pick<Heading, 'words'>): boolean => /^(bottom|foot|base|top)/.test(words);
