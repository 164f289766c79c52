import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Form } from '../../message.js';

// The way from a saved board of tasks to a race's preview.

export const raceButton = (board: string): Button => ({
  id: makeControlId('race-ask', board),
  label: say('button-race-set-up'),
  tone: 'primary',
});

export const raceForm = ({ board }: { board: string }): Form => ({
  id: makeControlId('race-form', board),
  title: say('button-race-set-up'),
  fields: [
    { id: 'review', picks: 'channel', label: say('race-field-review'), hint: say('option-event-race-review') },
    { id: 'teams', label: say('button-race-teams'), hint: say('option-event-race-teams'), max: 400, optional: true },
  ],
});
