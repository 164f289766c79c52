import type { TurnsSnapshot } from '../../app/model.js';
import type { Preset } from '../../engine/rules.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Select } from '../message.js';
import { MAX_CHOICES } from '../message.js';
import { listPresetChoices, PRESET_CHOICES } from '../play/rules.js';
import { getBoardName } from '../titles.js';

// A lobby's lists of rules, boards and styles.

const withMinutes = (choice: string, minutes?: number) =>
  minutes ? say('lobby-choice-minutes', { choice, minutes }) : choice;

export function makeLobbyLists({ game: { id }, menu = { boards: [] } }: TurnsSnapshot): Select[] {
  const boards = menu.boards.map(({ name, size, builtIn, minutes }) => ({
    value: name,
    label: withMinutes(getBoardName(name), minutes),
    description: say(`lobby-board-${builtIn ?? 'saved'}`, { size }),
  }));
  const lists: Select[] = [
    {
      id: makeControlId('preset', id),
      placeholder: say('lobby-change-rules'),
      choices: listPresetChoices(PRESET_CHOICES).map((choice) => ({
        ...choice,
        label: withMinutes(choice.label, menu.minutesByPreset?.[choice.value as Preset]),
      })),
    },
    {
      id: makeControlId('lobby-board', id),
      placeholder: say('lobby-change-board'),
      choices: boards.slice(0, MAX_CHOICES),
    },
    {
      id: makeControlId('lobby-style', id),
      placeholder: say('lobby-change-style'),
      choices: (['emoji', 'picture', 'text'] as const).map((style) => ({
        value: style,
        label: say(`choice-${style}`),
        description: say(`lobby-style-${style}`),
      })),
    },
  ];
  return lists.filter(({ choices }) => choices.length > 0);
}
