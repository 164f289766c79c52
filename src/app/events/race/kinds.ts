import { findBuiltInBoard } from '../../../boards/builtin.js';
import { formatDie } from '../../../engine/die.js';
import { isRefusal } from '../../../engine/refusal.js';
import { findPreset } from '../../../engine/rules.js';
import { isKind, type StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { App } from '../../app.js';
import { suggestBoards } from '../../boards/saved.js';
import { findDraft } from '../../drafts.js';
import type { Refusal } from '../../model.js';
import { type Moderator, restrictToModerators } from '../../rights.js';
import { DAY, HOUR, MINUTE } from '../../time.js';
import type { Details, EventChoice, PlanPreview } from '../model.js';
import { findLastRace, planDraftShape, planEvent, readDetails, refuseThisChannel } from '../plan.js';
import type { KindQuestions, RaceKind, RaceKinds, RaceOrigin } from './model.js';
import { listTeams } from './teams.js';

// The ways to begin setting up a race: from a kind of race, which sets the rules, or from the server's last one.

/** What every kind sets, so that changing the kind leaves nothing of the one before. */
const PLAIN = {
  dice: undefined,
  sides: undefined,
  earned: undefined,
  autoRoll: undefined,
  trust: false,
  byPoints: false,
  shuffled: false,
} satisfies EventChoice;

const KINDS: Record<RaceKind, EventChoice> = {
  tiles: PLAIN,
  ladder: { ...PLAIN, dice: 'none' },
  shuffle: { ...PLAIN, dice: 'none', shuffled: true },
  reading: { ...PLAIN, trust: true, byPoints: true, teams: undefined, title: 'Reading challenge' },
};

const isRaceKind = (name: string): name is RaceKind => Object.hasOwn(KINDS, name);

/** Checks the channel before any form opens, so that nobody fills one in for nothing. */
const refuseRaceHere = async (queries: Queries, moderator: Moderator): Promise<Refusal | undefined> =>
  moderator.canPost ? refuseThisChannel(queries, moderator) : { refused: 'cannot-post' };

export const listRaceKinds = restrictToModerators(
  async ({ store: { read } }, moderator): Promise<RaceKinds | Refusal> =>
    (await refuseRaceHere(read, moderator)) ?? { last: (await findLastRace(read, moderator))?.title },
);

/** The choices so far, with the kind's rules over them. */
async function applyKind(
  app: App,
  moderator: Moderator,
  { draftId, board }: RaceOrigin,
  kind: RaceKind,
): Promise<EventChoice | Refusal> {
  const draft = draftId
    ? await findDraft(app.store.read, moderator, draftId, planDraftShape)
    : { choice: { signUp: true, board: board || undefined } };
  if (isRefusal(draft)) return draft;
  const { title, ...choice } = draft.choice as EventChoice;
  return { ...choice, ...KINDS[kind], ...(title && title !== KINDS.reading.title && { title }) };
}

export const askAboutKind = restrictToModerators(
  async (app, moderator, origin: RaceOrigin, kind: RaceKind): Promise<KindQuestions | Refusal> => {
    const details = await applyKind(app, moderator, origin, kind);
    if (isRefusal(details)) return details;
    return (await refuseRaceHere(app.store.read, moderator)) ?? { ...origin, kind, details };
  },
);

/** A kind leads to a few questions, and the last race straight to a preview. */
export const pickKind = restrictToModerators(
  (app, moderator, origin: RaceOrigin, kind: string): Promise<KindQuestions | PlanPreview | Refusal> =>
    isRaceKind(kind) ? askAboutKind(app, moderator, origin, kind) : repeatLastRace(app, moderator),
);

export const planKind = restrictToModerators(
  async (
    app,
    moderator,
    origin: RaceOrigin,
    kind: string,
    { review, ...typed }: Details & { review?: string },
  ): Promise<PlanPreview | Refusal> => {
    if (!isRaceKind(kind)) return { refused: 'draft-gone' };
    const before = await applyKind(app, moderator, origin, kind);
    if (isRefusal(before)) return before;
    return planRaceOnLikelyBoard(app, moderator, {
      ...before,
      ...readDetails(typed),
      reviewChannelId: review || before.reviewChannelId,
    });
  },
);

/** Without a board, a race takes one of the server's own, unless it has one task for every square and needs none. */
export const planRaceOnLikelyBoard = restrictToModerators(async (app, moderator, choice: EventChoice) => {
  const own = (choice.board ?? choice.commonTask) ? [] : await suggestBoards(app, moderator, '');
  return planEvent(app, moderator, 'race', {
    ...choice,
    board: choice.board ?? own.find((name) => !findBuiltInBoard(name)),
  });
});

async function repeatLastRace(app: App, moderator: Moderator): Promise<PlanPreview | Refusal> {
  const { read } = app.store;
  const last = await findLastRace(read, moderator);
  const game = last && (await read.games.get(last.id));
  if (!game || !isKind(game, 'race')) return { refused: 'no-last-race' };
  const teams = game.setup.mode.solo ? [] : (await listTeams(read, game)).map(({ holder }) => holder.name);
  const choice = { ...toChoice(game), teams: teams.join(', ') || undefined };
  const preview = await planEvent(app, moderator, 'race', choice);
  const isBoardGone = isRefusal(preview) && preview.refused === 'unknown-board';
  return isBoardGone ? planRaceOnLikelyBoard(app, moderator, { ...choice, board: undefined }) : preview;
}

/** A length of time as a moderator would type it. */
function toTyped(length: number | undefined): string | undefined {
  if (!length) return undefined;
  const [unit, letter] = (
    [
      [DAY, 'd'],
      [HOUR, 'h'],
    ] as const
  ).find(([one]) => length % one === 0) ?? [MINUTE, 'm'];
  return `${Math.ceil(length / unit)}${letter}`;
}

/** The choices that give a race's rules. Its dates have passed, and are left out. */
function toChoice({ setup: { board, rules, die, mode }, options }: StoredGame<'race'>): EventChoice {
  const { startsAt, endsAt, runsFor, calls, source, reviewerRoleId, draws, approveAfter, ...unchanged } = options.event;
  return {
    ...unchanged,
    ...{ style: options.style, theme: options.theme, board: board.name },
    ...{ rules: findPreset(rules), overshoot: rules.overshoot, six: rules.six, jumps: rules.jumps },
    ...(mode.earned ? { earned: String(die.length) } : { dice: formatDie(die) }),
    ...{ finishers: mode.finishers, rerolls: mode.rerolls, byPoints: mode.byPoints, peaceful: mode.peaceful },
    skips: mode.skips?.toString(),
    skipCost: mode.skipCost?.toString(),
    finishPoints: mode.finishPoints?.join(', '),
    draws: draws && `${draws.choose} / ${draws.amount}`,
    skipAfter: toTyped(mode.skipAfter),
    rerollAfter: toTyped(mode.rerollAfter),
    cooldown: toTyped(mode.cooldown),
    approveAfter: toTyped(approveAfter),
  };
}
