import * as z from 'zod';
import { isRefusal } from '../../engine/refusal.js';
import type { Work } from '../change/run.js';
import { findDraft, keepDraft } from '../drafts.js';
import { forModerators } from '../rights.js';
import { changeEvent } from './change.js';
import type { WhichEvent } from './find.js';
import type { EndRequest } from './model.js';

/** A reason can be longer than a control's id has room for, so it waits as a draft. */
const reasonShape = z.object({ kind: z.literal('reason'), reason: z.string() });

/** Asks whether to end it now. */
export const askToEnd = forModerators(
  async (app, moderator, { event, reason }: { event?: string; reason?: string }) => {
    const reasonId = reason === undefined ? undefined : moderator.interactionId;
    if (reason !== undefined) await keepDraft(app, moderator, { kind: 'reason', reason });
    return endEvent(app, moderator, { event }, { how: 'time', reasonId });
  },
);

export const endEvent = forModerators((app, moderator, which: WhichEvent, request: EndRequest) => {
  const { how, reasonId, winner } = request;
  const work: Work = async (change) => {
    const draft =
      reasonId === undefined ? undefined : await findDraft(change.queries, moderator, reasonId, reasonShape);
    return isRefusal(draft) ? draft : change.act({ type: 'end', how, reason: draft?.reason }, { by: moderator });
  };
  return changeEvent(app, moderator, which, work, { act: { kind: 'end', how, reasonId }, winner });
});
