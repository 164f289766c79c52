import { CALLS } from '../../store/model/game.js';
import { isChangeOf } from '../change/game-change.js';
import { oweReminders } from '../modes/race/calls.js';
import { forModerators } from '../rights.js';
import { oweEndCall } from './calls.js';
import { changeEvent } from './change.js';

/** It is told what the call is to be, so a second press or an older panel never turns it back. */
export const setCall = forModerators((app, moderator, id: string, name: string, on: boolean) =>
  changeEvent(app, moderator, { id }, async (change) => {
    const call = CALLS.find((one) => one === name);
    if (!call) return { refused: 'unknown-control' };
    const { options } = change.game;
    const before = options.event.calls ?? [];
    if (before.includes(call) === on) return undefined;
    const calls = CALLS.filter((one) => (one === call ? on : before.includes(one)));
    await change.setOptions({ ...options, event: { ...options.event, calls } });
    if (call === 'end') oweEndCall(change);
    if (call === 'waiting' && isChangeOf(change, 'race')) await oweReminders(change);
    return undefined;
  }),
);
