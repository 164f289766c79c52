import type { Page } from '../app/model.js';
import { say } from './language.js';
import type { Button } from './message.js';

/** Marks a value that may contain colons, and so must come last. */
const Name = (text: string) => text;

/**
 * Every button, select menu and form, with the values that its id carries. An id holds all that its handler needs, so
 * it works after a restart. Posted messages keep their ids, so a control that stays on one must keep its name and
 * values.
 */
const CONTROLS = {
  play: [],
  join: [String],
  start: [String],
  bot: [String],
  leave: [String],
  /** The game, and its roll count when the button was made. */
  roll: [String, Number],
  /** The game, and its roll count when the button was made. */
  'roll-for': [String, Number],
  /** The game, and the seat. */
  drop: [String, Number],
  /** The game, and 1 for on or 0 for off. */
  autoplay: [String, Number],
  'bot-remove': [String],
  'bot-strong': [String],
  'bot-now': [String],
  preset: [String],
  'lobby-board': [String],
  'lobby-style': [String],
  /** The game, and 1 to be called for the next one or 0 not to be. */
  'call-me': [String, Number],
  /** For these four: the game, the seat, and the item's kind and squares, or 0. */
  item: [String, Number, String, Number],
  'item-list': [String, Number, String, Number],
  'event-item': [String, Number, String, Number],
  'event-item-list': [String, Number, String, Number],
  /** The same, and the target's seat. */
  'item-at': [String, Number, String, Number, Number],
  'item-back': [String],
  'swap-off': [String],
  /** The game, the throw's id, the seat that threw, and the code of the move. */
  pick: [String, Number, Number, Number],
  'pick-list': [String, Number, Number],
  /** The game to end, and the new game's encoded choices. */
  'new-instead': [String, String],
  /** The new game's encoded choices. */
  'new-thread': [String],
  resume: [String],
  board: [],
  rematch: [String],
  verify: [String],
  log: [String, Number],
  /** The game, the page, and a tag that only keeps a message's ids unique. */
  'log-page': [String, Number, String],
  'pings-off': [],
  odds: [String],
  standings: [String],
  'standings-page': [String, Number, String],
  'event-roll': [String],
  /** The game, and 1 for on or 0 for off. */
  remind: [String, Number],
  task: [String],
  /** The game, and the page. */
  tasks: [String, Number, String],
  /** The game, the team, and the team's `since` when the button was made. */
  reroll: [String, Number, Number],
  skip: [String, Number, Number],
  /** `skip` or `reroll`, then the same. It confirms losing what was counted. */
  'swap-anyway': [String, String, Number, Number],
  /** For these two, a saved board. */
  'race-ask': [Name],
  'event-create': [String],
  'event-switch': [String],
  'event-more': [String],
  'event-play': [String],
  'race-kind': [String, Name],
  'race-kind-form': [String, String, Name],
  'event-board': [String],
  'event-rules': [String],
  'event-edit': [String],
  'event-details': [String],
  /** The race, the square, and hashes of the values that the form showed. */
  'task-edit': [String, Number, String],
  /** For these two, the race and the square. */
  'task-worth': [String, Number],
  'task-unpicture': [String, Number],
  'queue-pick': [],
  approve: [String],
  credit: [String],
  'credit-number': [String],
  complete: [String],
  reject: [String],
  'reject-reason': [String],
  reopen: [String],
  'reopen-last': [String, Number],
  /** The event, how it ends, the announced winner's seat or -1, and the id of the draft with the reason, if any. */
  'event-end': [String, String, Number, String],
  /** The proof whose approval ends the race, and the seat that was said to win. */
  'approve-last': [String, Number],
  /** The same, and how many the proof counts for. */
  'credit-last': [String, Number, Number],
  /** The draft of a task's edit that makes someone finish, and the seat that was said to win. */
  'task-confirm': [String, Number],
  panel: [String],
  /** The event, and an action that needs no form. */
  'panel-do': [String, String],
  /** For these two, the event and the name of a form. */
  'panel-ask': [String, String],
  'panel-form': [String, String],
  /** For these two, the event and `move` or `undo`. */
  'panel-who': [String, String],
  'panel-pick': [String, String],
  /** The same, then a seat (or `typed` for a name in the form, or `last` for the last change), and the log's length. */
  'panel-correct': [String, String, String, Number],
  'panel-more': [String],
  'team-ask': [String],
  /** The race, and the team or -1 for a new one. */
  'team-form': [String, Number],
  'team-remove': [String],
  'team-unlogo': [String],
  /** The event, and `add` or `remove`. */
  'member-form': [String, String],
  'review-form': [String],
  'sheet-form': [String],
  'panel-call': [String],
  'panel-queue': [String],
  'panel-export': [String],
  'panel-task': [String, Number],
  /** The race, the square, and 1 to set a stop or 0 to clear it. */
  'panel-stop': [String, Number, Number],
  /** The draft, and `tasks` or `all`. */
  'sheet-import': [String, String],
  /** The draft whose import ends the race, and the seat that was said to win. */
  'sheet-last': [String, Number],
  'team-confirm': [String],
  'team-pick': [String],
  teams: [String],
  'teams-pick': [String],
  place: [String],
  'place-team': [String],
  /** The race, and the team. */
  'place-members': [String, Number],
  'place-captains': [String, Number],
  'no-captains': [String, Number],
  'proof-task': [String],
  'task-option': [String, Number],
  'proof-squares': [String],
  'event-leave': [String],
  cancel: [],
  picture: [String],
  key: [String],
  watch: [String],
  /** The game, and a tag of the address that it replaces. */
  'watch-replace': [String, String],
  'as-text': [String],
  token: [],
  'token-pick': [],
  story: [String],
  replay: [String],
  'top-page': [String, Number, String],
  'history-page': [Number, String],
  'history-pick': [],
  /** The member who was asked. */
  forget: [String],
  'draft-text': [String],
  'draft-sheet': [String],
  'draft-edit': [String],
  'draft-save': [String],
  'draft-rules': [String],
  'draft-jumps': [String],
  'draft-column': [String],
  /** The draft, and the column. */
  'draft-use': [String, Number],
  /** The draft, the column and its use. */
  'draft-suggestion': [String, Number, String],
  /** The draft, and which of its lists of columns this is. */
  'draft-columns': [String, Number],
  'draft-back': [String],
  'draft-art': [String],
  'draft-grid': [String],
  'draft-grid-form': [String],
  'draft-editor': [String],
  /** A saved or built-in board, or nothing for a new one. */
  'board-editor': [Name],
  'draft-reset': [String],
  /** `channel` or `starter`, and the id of the last one in that list. */
  'settings-remove-last': [String, String],
  /** 1 to allow web pages, or 0 to turn them off. */
  'settings-pages': [Number],
  'boards-page': [Number, String],
  daily: [],
  /** The day, the number of the throw, and the code of the move. */
  'daily-pick': [Number, Number, Number],
  'daily-share': [Number],
  'daily-table': [Number],
  /** The day, and the page. */
  'daily-page': [Number, Number, String],
  'daily-record': [Number],
} as const;

export type ControlName = keyof typeof CONTROLS;
export const CONTROL_NAMES = Object.keys(CONTROLS) as ControlName[];

type Values<Readers> = {
  -readonly [Index in keyof Readers]: Readers[Index] extends NumberConstructor ? number : string;
};
export type ControlArguments<Name extends ControlName> = Extract<Values<(typeof CONTROLS)[Name]>, unknown[]>;

export const makeControlId = <Name extends ControlName>(name: Name, ...values: ControlArguments<Name>): string =>
  [name, ...values].join(':');

export function parseControl(id: string): { name: ControlName; values: (string | number)[] } | undefined {
  const [name, ...parts] = id.split(':') as [ControlName, ...string[]];
  if (!Object.hasOwn(CONTROLS, name)) return undefined;
  const readers: readonly ((text: string) => string | number)[] = CONTROLS[name];
  if (readers.at(-1) === Name) parts.push(parts.splice(readers.length - 1).join(':'));
  if (parts.length !== readers.length) return undefined;
  const values = readers.map((read, index) => read(parts[index] as string));
  return values.every((value) => typeof value === 'string' || Number.isSafeInteger(value))
    ? { name, values }
    : undefined;
}

/** A row of buttons that turn pages, or no row if there is only one page. */
export function makePager({ page, pages }: Page<unknown>, makeId: (page: number, slot: string) => string): Button[][] {
  if (pages === 1) return [];
  const buttons = [
    ['First', 1, 'page-first'],
    ['Back', page - 1, 'page-back'],
    ['Next', page + 1, 'page-next'],
    ['Last', pages, 'page-last'],
  ] as const;
  return [
    buttons.map(([slot, to, label]) => ({
      id: makeId(to, slot),
      label: say(label),
      disabled: to === page || to < 1 || to > pages,
    })),
  ];
}

export const formatPageNumber = ({ page, pages }: Page<unknown>): string =>
  pages > 1 ? ` · ${say('page-number', { page, pages })}` : '';
