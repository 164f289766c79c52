import { isRefusal } from '../../engine/refusal.js';
import { PRESET_NAMES } from '../../engine/rules.js';
import { findDraft, keepDraft } from '../drafts.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import type { Details, PlanDetails, PlanPreview, Switch } from './model.js';
import type { PlanDraft } from './plan.js';
import { DETAIL_NAMES, planDraftShape, planEvent } from './plan.js';

// Changing a previewed event. Each change makes a new draft, so that Create always makes what its own preview showed.

type Revised = Promise<PlanPreview | Refusal>;

export const revisePlan = forModerators(
  async (app, moderator, draftId: string, picked: { board?: string; rules?: string }): Revised => {
    const draft = await findDraft(app.store.read, moderator, draftId, planDraftShape);
    if (isRefusal(draft)) return draft;
    const { choice, setup } = draft;
    const rules = PRESET_NAMES.find((name) => name === picked.rules) ?? choice.rules;
    return planEvent(app, moderator, setup.mode.kind, { ...choice, board: picked.board ?? choice.board, rules });
  },
);

export const detailsOf = forModerators(async (app, moderator, draftId: string): Promise<PlanDetails | Refusal> => {
  const draft = await findDraft(app.store.read, moderator, draftId, planDraftShape);
  return isRefusal(draft)
    ? draft
    : { draftId, kind: draft.setup.mode.kind, details: { ...draft.choice, ...draft.typed } };
});

const SWITCHES: readonly Switch[] = ['signUp', 'choose', 'hidden', 'selfReview', 'autoRoll'];

export const flipSwitch = forModerators(async (app, moderator, draftId: string, picked: string): Revised => {
  const draft = await findDraft(app.store.read, moderator, draftId, planDraftShape);
  if (isRefusal(draft)) return draft;
  const { choice, setup } = draft;
  const name = SWITCHES.find((one) => one === picked);
  return name
    ? planEvent(app, moderator, setup.mode.kind, { ...choice, [name]: !choice[name] })
    : { refused: 'draft-gone' };
});

/** An emptied field goes back to its default, and one that the form lacks stays as it is. */
export const reviseDetails = forModerators(async (app, moderator, draftId: string, typed: Details): Revised => {
  const draft = await findDraft(app.store.read, moderator, draftId, planDraftShape);
  if (isRefusal(draft)) return draft;
  const details = Object.fromEntries(
    DETAIL_NAMES.filter((name) => name in typed).map((name) => [name, typed[name]?.trim() || undefined]),
  );
  const preview = await planEvent(app, moderator, draft.setup.mode.kind, { ...draft.choice, ...details });
  if (isRefusal(preview)) await keepDraft<PlanDraft>(app, moderator, { ...draft, typed }, draftId);
  return preview;
});
