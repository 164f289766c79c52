import { isRefusal } from '../../engine/refusal.js';
import { PRESET_NAMES } from '../../engine/rules.js';
import type { Actor, App } from '../app.js';
import { keepDraft } from '../boards/drafts.js';
import type { Refusal } from '../model.js';
import type { Details, PlanPreview } from './model.js';
import { type Choice, type Draft, findPlan, planEvent } from './plan.js';

// Changing a previewed event. Each change makes a new draft, so that Create always makes what its own preview showed.

type Revised = Promise<PlanPreview | Refusal>;

export async function revisePlan(
  app: App,
  actor: Actor,
  id: string,
  picked: { board?: string; rules?: string },
): Revised {
  const draft = await findPlan(app.store.read, actor, id);
  if (isRefusal(draft)) return draft;
  const { choice } = draft;
  const rules = PRESET_NAMES.find((name) => name === picked.rules) ?? choice.rules;
  return planEvent(app, actor, { ...choice, board: picked.board ?? choice.board, rules });
}

export async function detailsOf(app: App, actor: Actor, id: string): Promise<Details | Refusal> {
  const draft = await findPlan(app.store.read, actor, id);
  return isRefusal(draft) ? draft : { ...draft.choice, ...draft.typed };
}

/** An emptied field goes back to its default. */
export async function reviseDetails(app: App, actor: Actor, id: string, typed: Details): Revised {
  const draft = await findPlan(app.store.read, actor, id);
  if (isRefusal(draft)) return draft;
  const [title, starts, ends, zone, cooldown] = [typed.title, typed.starts, typed.ends, typed.zone, typed.cooldown].map(
    (text) => text?.trim() || undefined,
  );
  const own = 'teams' in draft.choice ? { teams: typed.teams ?? '' } : { cooldown };
  const preview = await planEvent(app, actor, { ...draft.choice, title, starts, ends, zone, ...own } as Choice);
  if (isRefusal(preview)) await keepDraft(app, actor, { ...draft, typed } as Draft, id);
  return preview;
}
