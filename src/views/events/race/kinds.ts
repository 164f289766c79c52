import type { KindQuestions, RaceKind, RaceKinds, RaceOrigin } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Form, Message, Picker, Select } from '../../message.js';
import { clip } from '../../text.js';
import { getEventName } from '../../titles.js';
import { makeDetailField } from '../terms.js';

// The list of kinds with which setting up a race begins, and the few questions that follow.

const KINDS: readonly RaceKind[] = ['tiles', 'ladder', 'shuffle', 'reading'];

export const makeKindsMenu = ({ draftId = '', board = '' }: Partial<RaceOrigin>, lastRace?: string): Select => ({
  id: makeControlId('race-kind', draftId, board),
  placeholder: say('race-kind-list'),
  choices: [
    ...KINDS.map((kind) => ({
      value: kind,
      label: say(`race-kind-${kind}`),
      description: say(`race-kind-${kind}-hint`),
    })),
    ...(lastRace === undefined
      ? []
      : [{ value: 'last', label: say('race-kind-last'), description: clip(getEventName(lastRace), 100) }]),
  ],
});

export const renderKinds = ({ last }: RaceKinds): Message => ({
  text: say('race-kind-question'),
  rows: [makeKindsMenu({}, last)],
  private: true,
});

export function renderKindForm({ draftId, board, kind, details }: KindQuestions): Form {
  const ask = (...field: Parameters<typeof makeDetailField>) => ({
    ...makeDetailField(...field),
    value: details[field[0]],
  });
  const review: Picker = {
    id: 'review',
    picks: 'channel',
    label: say('race-field-review'),
    hint: say('race-field-review-hint'),
    optional: true,
  };
  return {
    id: makeControlId('race-kind-form', draftId, kind, board),
    title: say(`race-kind-${kind}`),
    fields: [
      ...(kind === 'reading' ? [] : [ask('teams', 'race-field-teams', 400), review]),
      ...(details.dice === 'none' ? [] : [ask('dice', 'race-field-dice', 100)]),
      ...(kind === 'reading' ? [ask('commonTask', 'race-field-common-task', 100)] : []),
      ...(kind === 'tiles' ? [ask('draws', 'race-field-draws')] : []),
      ask('ends', 'event-field-ends', 40),
    ],
  };
}

/** Leads from a saved board of tasks, through the form of a tile race, to its preview. */
export const makeRaceButton = (board: string): Button => ({
  id: makeControlId('race-ask', board),
  label: say('button-race-set-up'),
  tone: 'primary',
});
