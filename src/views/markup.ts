import { clip, literal } from './text.js';

// An organiser's text, in which bold and https links work and nothing else does.

const MARKED =
  /(\*\*[^*\n]+\*\*|\[[^[\]\n]+\]\(<?https:\/\/[^\s<>()]+>?\)|<https:\/\/[^\s<>]+>|https:\/\/[^\s<>]*[^\s<>.,;:!?*])/;

/** A checked https link, with nothing left in it that Discord would read as markup. */
export const safeLink = (link: string): string =>
  link.replace(/[@*`|[\]()\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** One line of at most `max` characters, which at most doubles in length. */
export function withMarkup(text: string, max: number): string {
  const line = clip(text, max);
  const marked = line.split(MARKED).map((part, index) => (index % 2 === 1 && markupOf(part)) || plain(part));
  const all = marked.join('');
  return marked.length > 1 && all.length <= 2 * line.length ? all : literal(line, max);
}

/** The spaces at its ends stay, since it has neighbours. */
const plain = (part: string) =>
  part.replace(/\S(?:.*\S)?/s, (words) => literal(words, words.length, Math.ceil(words.length / 4)));

function markupOf(part: string): string | undefined {
  if (part.startsWith('**')) return part.slice(2, -2).trim() && `**${plain(part.slice(2, -2).trim())}**`;
  const [, label, address = part.replace(/^<|>$/g, '')] = part.match(/^\[(.+)\]\(<?(.+?)>?\)$/) ?? [];
  if (!URL.canParse(address)) return undefined;
  // The angle brackets keep Discord from unfolding it.
  return label ? `[${plain(label)}](<${safeLink(address)}>)` : `<${safeLink(address)}>`;
}
